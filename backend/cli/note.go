package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/library/lookup"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) noteCommand() *cobra.Command {
	var clearing bool
	command := &cobra.Command{
		Use:   "note STORY [TEXT]",
		Short: "Show or write your own note on a story",
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) == 2 && clearing:
				return errors.New("give either a note or --clear")
			case len(args) == 2 && strings.TrimSpace(args[1]) == "":
				return errors.New("the note is empty; --clear removes one")
			}
			return cobra.RangeArgs(1, 2)(command, args)
		},
		Run: c.editing(func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
			if len(args) == 1 && !clearing {
				return lookup.Find(ctx, s.Library, args[0])
			}
			return s.Desk.Remark(ctx, args[0], strings.Join(args[1:], ""))
		}, func(s story.Story) string { return s.Title + ": " + cmp.Or(s.Remark, "no note") }),
	}
	command.Flags().BoolVar(&clearing, "clear", false, "remove the note")
	return command
}
