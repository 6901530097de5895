package cli

import (
	"cmp"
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
		Long:  "Download and prepare the models that are missing or damaged.\nThe chat model named by --model becomes the current one. If none is chosen, it takes the size that suits this machine.",
		Args:  cobra.NoArgs,
		Run:   c.onShelf(c.setup),
	}
}

func (c *cli) setup(ctx context.Context, s *shelf.Shelf, _ []string) error {
	first := s.Models.Readiness()
	c.recommend(first)
	for _, optional := range first.Optional {
		c.introduce(optional)
	}
	c.introduce(first.Chat)
	err := s.Models.Setup(ctx, "", c.progress)
	if ready := s.Models.Readiness(); story.Is(err, story.CodeRefused) && c.options.Model == "" && s.Models.Chosen().Model == "" && canFallBack(ready) {
		c.note(fmt.Sprintf("%s\nGoing on with %s (licence: %s).", story.Explain(err).Message, ready.Fallback.ID, ready.Fallback.Licence))
		err = s.Models.Setup(ctx, ready.Fallback.ID, c.progress)
	}
	if err != nil && !s.Models.Readiness().Ready {
		return err
	}
	// Indexing does not wait for an optional model that failed to come.
	if err := cmp.Or(err, s.Index(ctx, c.progress)); err != nil {
		return err
	}
	model := s.Models.Readiness().Chat.ID
	c.result(map[string]string{"model": model}, "Ready, with "+model+".")
	return nil
}

func (c *cli) recommend(ready story.Readiness) {
	r := ready.Recommendation
	if r == nil {
		return
	}
	c.note(fmt.Sprintf("%s is recommended for your %s.", ready.Chat.Name, r.For))
	if r.Larger != nil {
		c.note(fmt.Sprintf("The larger %s would run too, under the %s: `storyshelf setup --model %s`.", r.Larger.Name, r.Larger.Licence, r.Larger.ID))
	}
}

// canFallBack reports whether it was the chat model that the hub refused, and
// there is another to try.
func canFallBack(ready story.Readiness) bool {
	for _, encoder := range ready.Encoders {
		if !encoder.Installed {
			return false
		}
	}
	return !ready.Chat.Installed && ready.Chat.ID != ready.Fallback.ID
}
