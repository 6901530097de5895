package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) markCommand() *cobra.Command {
	var (
		state    story.ReadingState
		clearing bool
	)
	command := &cobra.Command{
		Use:   "mark STORY unread|reading|finished",
		Short: "Set how far you have got with a story",
		Args: func(_ *cobra.Command, args []string) (err error) {
			switch {
			case clearing && len(args) == 1:
			case !clearing && len(args) == 2:
				state, err = story.ParseState(args[1])
			default:
				err = errors.New("give a story, and either a state or --clear")
			}
			return err
		},
		Run: c.editing(func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
			return s.Desk.Mark(ctx, args[:1], state)
		}, describeState),
	}
	command.Flags().BoolVar(&clearing, "clear", false, "have the state follow your reading place again")
	return command
}

func describeState(s story.Story) string {
	if s.StateMarked {
		return fmt.Sprintf("%s: %s", s.Title, s.State)
	}
	return fmt.Sprintf("%s: %s, by your reading place", s.Title, s.State)
}
