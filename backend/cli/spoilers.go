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
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) (err error) {
			var found []story.Story
			if choice == (story.LimitChoice{}) && !clearing {
				found, err = s.Desk.List(ctx, story.Scope{Stories: args})
			} else {
				found, err = s.Desk.LimitSpoilers(ctx, args[0], choice)
			}
			for _, each := range found {
				chapters, err := s.Asker.Chapters(ctx, each.ID)
				if err != nil {
					return err
				}
				c.result(each, describeLimit(each, chapters))
			}
			return err
		}),
	}
	command.Flags().IntVar(&choice.Chapter, "until-chapter", 0, "tell nothing past the end of chapter `N`")
	command.Flags().BoolVar(&choice.Follow, "follow", false, "tell nothing past the place that you are reading at in the window")
	command.Flags().BoolVar(&clearing, "clear", false, "remove the limit")
	command.MarkFlagsMutuallyExclusive("until-chapter", "follow", "clear")
	return command
}

func describeLimit(s story.Story, chapters []story.NumberedChapter) string {
	// A prologue puts a chapter's place in the list out of step with its heading.
	chapter := fmt.Sprint("chapter ", s.SpoilerLimit)
	if at := s.SpoilerLimit - 1; at >= 0 && at < len(chapters) && chapters[at].Number != s.SpoilerLimit {
		chapter = fmt.Sprintf("“%s” (%d in the list)", chapters[at].Heading, s.SpoilerLimit)
	}
	switch {
	case s.SpoilerFollows:
		return fmt.Sprintf("%s: no spoilers past your reading place, which is now in %s.", s.Title, chapter)
	case s.SpoilerLimit > 0:
		return fmt.Sprintf("%s: no spoilers past %s.", s.Title, chapter)
	}
	return s.Title + " has no spoiler limit."
}
