package cli

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
)

func (c *cli) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export FILE.zip | FOLDER",
		Short: "Write the library, with its tags, chats and taught genres, as files that `add` takes back",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			wrote, err := s.Export(ctx, args[0])
			if err == nil {
				c.result(wrote, fmt.Sprintf("Wrote %s and %s to %s.", english.Plural(wrote.Stories, "story", "stories"), english.Plural(wrote.Chats, "chat", ""), wrote.Path))
			}
			return err
		}),
	}
}
