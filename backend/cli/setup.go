package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) setupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "setup",
		Short: "Download and prepare the models that are missing or damaged",
		Long:  "Download and prepare the models that are missing or damaged.\nThe chat model named by --model becomes the current one.",
		Args:  cobra.NoArgs,
		Run:   c.onShelf(c.setup),
	}
}

func (c *cli) setup(ctx context.Context, s *shelf.Shelf, _ []string) error {
	c.introduce(s.Models.Readiness().Chat)
	err := s.Models.Setup(ctx, "", c.progress)
	if ready := s.Models.Readiness(); story.Is(err, story.CodeRefused) && c.options.Model == "" && canFallBack(ready) {
		c.note(fmt.Sprintf("%s\nGoing on with %s (licence: %s).", story.Explain(err).Message, ready.Fallback.ID, ready.Fallback.Licence))
		err = s.Models.Setup(ctx, ready.Fallback.ID, c.progress)
	}
	if err != nil {
		return err
	}
	if err := s.Index(ctx, c.progress); err != nil {
		return err
	}
	model := s.Models.Readiness().Chat.ID
	c.result(map[string]string{"model": model}, "Ready, with "+model+".")
	return nil
}

// canFallBack reports whether it was the chat model that the hub refused, and
// there is another to try.
func canFallBack(ready story.Readiness) bool {
	for _, encoder := range ready.Encoders {
		if !encoder.Installed {
			return false
		}
	}
	return ready.Chat.ID != ready.Fallback.ID
}
