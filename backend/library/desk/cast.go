package desk

import (
	"context"

	"storyshelf/backend/story"
)

// CorrectCast merges, splits, renames or hides characters, or takes that back. It does not look
// the names up, as who is in the cast depends on the spoiler limit under which it was shown.
func (d Desk) CorrectCast(ctx context.Context, name string, c story.CastCorrection) ([]story.Story, error) {
	return d.change(ctx, []string{name}, func(ids []string) error { return d.Library.CorrectCast(ctx, ids[0], c) })
}
