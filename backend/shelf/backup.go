package shelf

import (
	"context"

	"storyshelf/backend/backup"
	"storyshelf/backend/story"
)

// Export writes the library, with its tags, chats and taught genres, in a form that Add
// takes back: a zip file if path ends in .zip, and otherwise a new folder.
func (s *Shelf) Export(ctx context.Context, path string) (story.Exported, error) {
	return backup.Write(ctx, s.library, path)
}
