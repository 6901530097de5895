package cli

import (
	"context"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
)

func (c *cli) repairCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "repair",
		Short: "Rebuild a damaged library's indexes, keeping the stories, tags, chats and taught genres",
		Args:  cobra.NoArgs,
		Run: func(command *cobra.Command, args []string) {
			c.status("Rebuilding the library")
			if err := shelf.Repair(command.Context()); err != nil {
				c.fail(err)
				return
			}
			c.onShelf(c.finishRepair)(command, args)
		},
	}
}

func (c *cli) finishRepair(ctx context.Context, s *shelf.Shelf, args []string) error {
	c.note("The library has been rebuilt.")
	if err := s.Index(ctx, c.progress); err != nil {
		return err
	}
	return c.showQueue(ctx, s, args)
}
