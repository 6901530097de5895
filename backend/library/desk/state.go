package desk

import (
	"context"

	"storyshelf/backend/story"
)

// Mark sets the reading state of stories. With none, it follows their reading places again.
func (d Desk) Mark(ctx context.Context, names []string, state story.ReadingState) ([]story.Story, error) {
	if state == "" {
		return d.change(ctx, names, func(ids []string) error { return d.Library.Unmark(ctx, ids) })
	}
	state, err := story.ParseState(string(state))
	if err != nil {
		return nil, err
	}
	return d.change(ctx, names, func(ids []string) error { return d.Library.Mark(ctx, ids, state) })
}
