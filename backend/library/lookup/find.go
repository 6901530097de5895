package lookup

import (
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Library lists every story, by title.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
}

// Find is Stories, among those of a library.
func Find(ctx context.Context, library Library, names ...string) ([]story.Story, error) {
	all, err := library.Stories(ctx)
	if err != nil {
		return nil, err
	}
	return Stories(all, names)
}

// One is Story, among those of a library.
func One(ctx context.Context, library Library, name string) (story.Story, error) {
	all, err := library.Stories(ctx)
	if err != nil {
		return story.Story{}, err
	}
	return Story(all, name)
}

// List returns the stories in a scope, by title.
func List(ctx context.Context, library Library, scope story.Scope) ([]story.Story, error) {
	all, err := library.Stories(ctx)
	if err != nil {
		return nil, err
	}
	if scope, err = Scope(all, scope); err != nil {
		return nil, err
	}
	named := terms.NewSet(scope.Stories)
	return slices.DeleteFunc(all, func(candidate story.Story) bool {
		return scope.MatchesNothing() || len(named) > 0 && !named[candidate.ID]
	}), nil
}

// IDs returns the id of each story.
func IDs(stories []story.Story) []string {
	ids := make([]string, len(stories))
	for i, s := range stories {
		ids[i] = s.ID
	}
	return ids
}
