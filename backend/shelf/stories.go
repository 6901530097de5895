package shelf

import (
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// List returns the stories in a scope, by title.
func (s *Shelf) List(ctx context.Context, scope story.Scope) ([]story.Story, error) {
	all, err := s.library.Stories(ctx)
	if err != nil {
		return nil, err
	}
	if scope, err = lookup.Scope(all, scope); err != nil {
		return nil, err
	}
	named := terms.NewSet(scope.Stories)
	return slices.DeleteFunc(all, func(candidate story.Story) bool {
		return scope.MatchesNothing() || len(named) > 0 && !named[candidate.ID]
	}), nil
}

// Show returns the story with an id or a title, with its text.
func (s *Shelf) Show(ctx context.Context, name string) (story.Document, error) {
	found, err := s.find(ctx, name)
	if err != nil {
		return story.Document{}, err
	}
	return s.library.Document(ctx, found[0].ID)
}

// Remove takes the stories with some ids or titles out of the library. The files
// that they came from are left alone, and a watched one does not bring its story back.
func (s *Shelf) Remove(ctx context.Context, names ...string) ([]story.Story, error) {
	found, err := s.find(ctx, names...)
	if err != nil {
		return nil, err
	}
	defer s.vectors.outdate()
	if err := s.library.Remove(ctx, idsOf(found)...); err != nil {
		return nil, err
	}
	return found, s.ahead.Forget(idsOf(found)...)
}

// Label adds labels to stories, and takes others off them.
func (s *Shelf) Label(ctx context.Context, names, add, remove []string) ([]story.Story, error) {
	labels := slices.Concat(add, remove)
	for i, given := range labels {
		var err error
		if labels[i], err = story.Label(given); err != nil {
			return nil, err
		}
	}
	return s.change(ctx, names, func(ids []string) error { return s.library.Label(ctx, ids, labels[:len(add)], labels[len(add):]) })
}

// change applies an edit to the ids of the named stories, and returns the stories that then have those ids.
func (s *Shelf) change(ctx context.Context, names []string, edit func(ids []string) error) ([]story.Story, error) {
	found, err := s.find(ctx, names...)
	if err != nil {
		return nil, err
	}
	ids := idsOf(found)
	if err := edit(ids); err != nil {
		return nil, err
	}
	return s.library.StoriesByID(ctx, ids)
}

func (s *Shelf) find(ctx context.Context, names ...string) ([]story.Story, error) {
	all, err := s.library.Stories(ctx)
	if err != nil {
		return nil, err
	}
	return lookup.Stories(all, names)
}

func idsOf(stories []story.Story) []string {
	ids := make([]string, len(stories))
	for i, s := range stories {
		ids[i] = s.ID
	}
	return ids
}
