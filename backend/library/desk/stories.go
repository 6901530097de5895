package desk

import (
	"context"
	"slices"

	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Show returns the story with an id or a title, with its text.
func (d Desk) Show(ctx context.Context, name string) (story.Document, error) {
	found, err := lookup.One(ctx, d.Library, name)
	if err != nil {
		return story.Document{}, err
	}
	return d.Library.Document(ctx, found.ID)
}

// Remove takes the stories with some ids or titles out of the library. The files
// that they came from are left alone, and a watched one does not bring its story back.
func (d Desk) Remove(ctx context.Context, names ...string) ([]story.Story, error) {
	found, err := lookup.Find(ctx, d.Library, names...)
	if err != nil {
		return nil, err
	}
	defer d.Changed()
	if err := d.Library.Remove(ctx, lookup.IDs(found)...); err != nil {
		return nil, err
	}
	return found, d.Forget(lookup.IDs(found)...)
}

// Label adds labels to stories, and takes others off them.
func (d Desk) Label(ctx context.Context, names, add, remove []string) ([]story.Story, error) {
	labels := slices.Concat(add, remove)
	for i, given := range labels {
		var err error
		if labels[i], err = story.Label(given); err != nil {
			return nil, err
		}
	}
	return d.change(ctx, names, func(ids []string) error { return d.Library.Label(ctx, ids, labels[:len(add)], labels[len(add):]) })
}

// List returns the stories in a scope, by title.
func (d Desk) List(ctx context.Context, scope story.Scope) ([]story.Story, error) {
	return lookup.List(ctx, d.Library, scope)
}

// Tag gives the stories with some ids or titles genres that no prediction will
// overwrite. With none, they go back to their predicted genres.
func (d Desk) Tag(ctx context.Context, names, genres []string) ([]story.Story, error) {
	known, err := d.Genres(ctx)
	if err != nil {
		return nil, err
	}
	var tags []string
	for _, given := range genres {
		tag := story.GenreName(given)
		if !slices.Contains(known, tag) {
			return nil, story.UnknownGenre(given, known)
		}
		if !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	defer d.Changed()
	return d.change(ctx, names, func(ids []string) error { return d.Library.SetTags(ctx, ids, tags) })
}
