// Package desk is what a person does to stories and chats by name: each method checks what
// was typed, changes the library, and has all that was derived from the old state follow.
package desk

import (
	"context"

	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/backup"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Desk edits one library.
type Desk struct {
	Library *library.Library
	Jobs    *jobs.Runner
	// Running lists the exports that are being written.
	Running backup.Ledger
	// Changed hears that the vectors or the genres of some stories have changed.
	Changed func()
	// Forget deletes whatever the chat model has kept of some stories.
	Forget func(storyIDs ...string) error
	// Genres lists those that a story may be tagged with.
	Genres func(context.Context) ([]string, error)
}

// change applies an edit to the ids of the named stories, and returns the stories that then have those ids.
func (d Desk) change(ctx context.Context, names []string, edit func(ids []string) error) ([]story.Story, error) {
	found, err := lookup.Find(ctx, d.Library, names...)
	if err != nil {
		return nil, err
	}
	ids := lookup.IDs(found)
	if err := edit(ids); err != nil {
		return nil, err
	}
	return d.Library.StoriesByID(ctx, ids)
}
