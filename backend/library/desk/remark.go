package desk

import (
	"context"

	"storyshelf/backend/story"
)

// Remark gives a story a person's own note, in place of any that it had. An empty one clears it.
func (d Desk) Remark(ctx context.Context, name, text string) ([]story.Story, error) {
	remark, err := story.Remark(text)
	if err != nil {
		return nil, err
	}
	return d.change(ctx, []string{name}, func(ids []string) error { return d.Library.SetRemark(ctx, ids[0], remark) })
}
