package shelf

import (
	"context"
	"path/filepath"

	"storyshelf/backend/library/backup"
	"storyshelf/backend/story"
)

// Export writes the library, with its history, tags, chats and taught genres, in a form that Add
// takes back: a zip file if path ends in .zip, and otherwise a new folder.
func (s *Shelf) Export(ctx context.Context, path string) (story.Exported, error) {
	return backup.Write(ctx, s.library, path, s.runningExports())
}

func (s *Shelf) runningExports() backup.Ledger {
	return backup.Ledger(filepath.Join(s.paths.Locks(), "exports"))
}
