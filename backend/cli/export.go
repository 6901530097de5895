package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) exportCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:   "export FILE.zip | FOLDER",
		Short: "Write the library, with its history, tags, chats and taught genres, as files that `add` takes back",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			// It may be the only backup of a library that has since been lost.
			if info, err := os.Stat(args[0]); err == nil && !info.IsDir() && !force {
				return story.Errorf(story.CodeInvalid, "%s is there already; name another file, or replace it with --force.", args[0])
			}
			wrote, err := s.Desk.Export(ctx, args[0])
			if err == nil {
				c.result(wrote, fmt.Sprintf("Wrote %s and %s to %s.", english.Plural(wrote.Stories, "story", "stories"), english.Plural(wrote.Chats, "chat", ""), wrote.Path))
			}
			return err
		}),
	}
	command.Flags().BoolVar(&force, "force", false, "replace a zip file that is there already")
	return command
}
