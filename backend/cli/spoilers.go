package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) spoilersCommand() *cobra.Command {
	var (
		choice   story.LimitChoice
		clearing bool
	)
	command := &cobra.Command{
		Use:   "spoilers STORY",
		Short: "Show or set how far into a story answers and searches may go",
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("until-chapter") && choice.Chapter < 1 {
				return errors.New("--until-chapter needs a chapter from 1 up")
			}
			return cobra.ExactArgs(1)(command, args)
		},
		Run: c.editing(func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
			if choice == (story.LimitChoice{}) && !clearing {
				return s.Desk.List(ctx, story.Scope{Stories: args})
			}
			return s.Desk.LimitSpoilers(ctx, args[0], choice)
		}, describeLimit),
	}
	command.Flags().IntVar(&choice.Chapter, "until-chapter", 0, "tell nothing past the end of chapter `N`")
	command.Flags().BoolVar(&choice.Follow, "follow", false, "tell nothing past the place that you are reading at in the window")
	command.Flags().BoolVar(&clearing, "clear", false, "remove the limit")
	command.MarkFlagsMutuallyExclusive("until-chapter", "follow", "clear")
	return command
}

func describeLimit(s story.Story) string {
	switch {
	case s.SpoilerFollows:
		return fmt.Sprintf("%s: no spoilers past your reading place, which is now in chapter %d.", s.Title, s.SpoilerLimit)
	case s.SpoilerLimit > 0:
		return fmt.Sprintf("%s: no spoilers past chapter %d.", s.Title, s.SpoilerLimit)
	}
	return s.Title + " has no spoiler limit."
}
