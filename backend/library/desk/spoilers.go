package desk

import (
	"context"

	"storyshelf/backend/story"
)

// LimitSpoilers sets or removes a story's spoiler limit.
func (d Desk) LimitSpoilers(ctx context.Context, name string, choice story.LimitChoice) ([]story.Story, error) {
	return d.change(ctx, []string{name}, func(ids []string) error {
		contents, err := d.Library.Contents(ctx, ids[0])
		if err != nil {
			return err
		}
		if choice.Chapter < 0 || choice.Chapter > len(contents.Chapters) {
			return noSuchChapter(choice.Chapter, contents.Chapters)
		}
		return d.Library.SetSpoilerLimit(ctx, ids[0], choice)
	})
}
