package cli

import (
	"context"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) similarCommand() *cobra.Command {
	q := story.Question{Text: "Stories like this one"}
	command := &cobra.Command{
		Use:   "similar STORY",
		Short: "List the other stories that are most like one, with reasons",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			given, err := s.Desk.List(ctx, story.Scope{Stories: args})
			if err != nil {
				return err
			}
			q.Like = given[0].ID
			answer, err := s.Asker.Ask(ctx, q, func(story.Update) {})
			if err != nil {
				return err
			}
			if len(answer.Stories) == 0 {
				c.note(answer.Text)
			}
			for _, listed := range answer.Stories {
				c.result(listed, describeSimilar(listed)+"\n")
			}
			for _, note := range answer.Notes {
				c.note(note)
			}
			return nil
		}),
	}
	scopeFlags(command, &q.Scope)
	command.Flags().BoolVar(&q.AllowSpoilers, "allow-spoilers", false, "lift the stories' spoiler limits for this run")
	return command
}

func describeSimilar(listed story.Listed) string {
	return describeStories([]story.Listed{{Story: listed.Story}}) + "\n  " + listed.Reason + "\n" + quote(*listed.Passage)
}
