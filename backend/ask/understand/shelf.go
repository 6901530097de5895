package understand

import (
	"context"
	"errors"
	"slices"

	"storyshelf/backend/ask/wording"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// shelf is the library as it stands while one question is read.
type shelf struct {
	catalogue Catalogue
	stories   []story.Story
	names     *wording.Shelf
	// err is any that looking a word up has met.
	err error
}

func newShelf(ctx context.Context, catalogue Catalogue, stories []story.Story, selected []string) *shelf {
	s := &shelf{catalogue: catalogue, stories: stories}
	s.names = wording.NewShelf(stories, selected, func(phrase string, among []string) bool {
		written, err := catalogue.Writes(ctx, phrase, vector.Filter{StoryIDs: among})
		s.err = errors.Join(s.err, err)
		return written
	})
	return s
}

// storiesOf keeps the order of the library, and leaves out those that have since been removed.
func (s *shelf) storiesOf(ids []string) []story.Story {
	wanted := terms.NewSet(ids)
	return slices.DeleteFunc(slices.Clone(s.stories), func(one story.Story) bool { return !wanted[one.ID] })
}

func (s *shelf) storiesIn(scope story.Scope) []story.Story {
	if len(scope.Stories) == 0 && !scope.MatchesNothing() {
		return s.stories
	}
	return s.storiesOf(scope.Stories)
}
