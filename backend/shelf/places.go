package shelf

import (
	"context"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/story"
)

// SavePosition remembers the byte that a story is being read at.
func (s *Shelf) SavePosition(ctx context.Context, id string, offset int) error {
	return s.library.SavePosition(ctx, id, offset)
}

// SaveShown remembers a byte of a story that is only being looked at.
func (s *Shelf) SaveShown(ctx context.Context, id string, offset int) error {
	return s.library.SaveShown(ctx, id, offset)
}

// Chapters returns all the chapters of the story with an id.
func (s *Shelf) Chapters(ctx context.Context, id string) ([]story.Chapter, error) {
	return s.library.Chapters(ctx, id)
}

// LimitSpoilers sets or removes a story's spoiler limit.
func (s *Shelf) LimitSpoilers(ctx context.Context, name string, choice story.LimitChoice) ([]story.Story, error) {
	return s.change(ctx, []string{name}, func(ids []string) error {
		chapters, err := s.library.Chapters(ctx, ids[0])
		if err != nil {
			return err
		}
		if choice.Chapter < 0 || choice.Chapter > len(chapters) {
			return story.Errorf(story.CodeInvalid, "There is no chapter %d: the story has %s.", choice.Chapter, english.Plural(len(chapters), "chapter", ""))
		}
		return s.library.SetSpoilerLimit(ctx, ids[0], choice)
	})
}

// view returns the library as far as a question may see it.
func (s *Shelf) view(ctx context.Context, q story.Question, earlier []story.Turn) (spoiler.View, error) {
	if q.Scope.UntilChapter > 0 {
		named, err := s.find(ctx, q.Scope.Stories...)
		if err != nil {
			return spoiler.View{}, err
		}
		q.Scope.Stories = idsOf(named)
	}
	return spoiler.Open(ctx, s.library, s.vectors, q, earlier)
}
