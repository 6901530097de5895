package cli

import (
	"context"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) draftCommand() *cobra.Command {
	command := &cobra.Command{Use: "draft", Short: "Decide about a story that is nearly the same as an earlier one"}
	command.AddCommand(&cobra.Command{
		Use:   "replace STORY",
		Short: "Give the earlier story this text; it keeps its id, tags and labels",
		Args:  cobra.ExactArgs(1),
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				return s.Desk.ReplaceDraft(ctx, args[0])
			},
			func(s story.Story) string {
				return s.Title + " (" + s.ID + ") now has the new draft's text; `storyshelf draft undo " + s.ID + "` parts them again."
			}),
	}, &cobra.Command{
		Use:   "undo STORY",
		Short: "Take back the Replace that gave a story its text, and offer the draft again",
		Args:  cobra.ExactArgs(1),
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				parted, err := s.Desk.UndoReplace(ctx, args[0])
				if err != nil {
					return nil, err
				}
				return c.indexed(ctx, s, parted)
			},
			func(s story.Story) string { return s.Title + " (" + s.ID + ") has its own text again." }),
	}, &cobra.Command{
		Use:   "keep STORY",
		Short: "Keep both as stories of their own",
		Args:  cobra.ExactArgs(1),
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				return s.Desk.KeepBothDrafts(ctx, args[0])
			},
			func(s story.Story) string { return s.Title + " stays a story of its own." }),
	})
	return command
}
