package understand

import (
	"slices"

	"storyshelf/backend/story"
)

// shelf is the library as it stands while one question is read.
type shelf struct {
	catalogue Catalogue
	stories   []story.Story
	byID      map[string]*story.Story
	titles    []titleKey
}

func newShelf(catalogue Catalogue, stories []story.Story) *shelf {
	byID := make(map[string]*story.Story, len(stories))
	for i := range stories {
		byID[stories[i].ID] = &stories[i]
	}
	return &shelf{catalogue, stories, byID, titleKeys(stories)}
}

// storiesOf leaves out those that have since been removed.
func (s *shelf) storiesOf(ids []string) []story.Story {
	var stories []story.Story
	for _, id := range ids {
		if found, exists := s.byID[id]; exists {
			stories = append(stories, *found)
		}
	}
	return stories
}

func (s *shelf) storiesIn(scope story.Scope) []story.Story {
	switch {
	case scope.MatchesNothing():
		return nil
	case len(scope.Stories) == 0:
		return s.stories
	}
	return s.storiesOf(scope.Stories)
}

func idsOf(stories []story.Story) []string {
	var ids []string
	for _, s := range stories {
		ids = append(ids, s.ID)
	}
	return ids
}

func keeping[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, one := range all {
		if keep(one) {
			kept = append(kept, one)
		}
	}
	return kept
}

// preferring is keeping, unless that would keep nothing.
func preferring[T any](all []T, prefer func(T) bool) []T {
	if !slices.ContainsFunc(all, prefer) {
		return all
	}
	return keeping(all, prefer)
}
