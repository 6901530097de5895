package app

import (
	"path/filepath"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/story"
)

// ListChats returns the saved chats that hold a search's words, or all of them, newest first.
func (a *App) ListChats(search string) ([]story.Chat, error) {
	return get(a, func(o *opening) ([]story.Chat, error) { return o.shelf.Chats(o.ctx, search) })
}

// OpenChat returns a saved chat with its turns.
func (a *App) OpenChat(id string) (story.Chat, error) {
	return get(a, func(o *opening) (story.Chat, error) { return o.shelf.Chat(o.ctx, id) })
}

// RenameChat gives a chat a title.
func (a *App) RenameChat(id, title string) error {
	return a.do(func(o *opening) error { return o.shelf.RenameChat(o.ctx, id, title) })
}

// RemoveChats deletes chats for good.
func (a *App) RemoveChats(ids []string) error {
	return a.do(func(o *opening) error { return o.shelf.RemoveChats(o.ctx, ids) })
}

// ChatsAbout returns the chats that ask about or quote some stories.
func (a *App) ChatsAbout(storyIDs []string) ([]story.Chat, error) {
	return get(a, func(o *opening) ([]story.Chat, error) { return o.shelf.ChatsAbout(o.ctx, storyIDs) })
}

// ExportChat writes a chat with its quotations to a Markdown file.
func (a *App) ExportChat(id, path string) error {
	return a.do(func(o *opening) error { return o.shelf.ExportChat(o.ctx, id, path) })
}

// ExportTable writes the answers to a question that was asked of each story to a CSV file.
func (a *App) ExportTable(path, question string, rows []story.Row) error {
	return a.do(func(o *opening) error { return o.shelf.ExportTable(path, question, rows) })
}

// ChooseSaveFile shows the system's save dialog with a suggested name, and returns "" if it is dismissed.
func (a *App) ChooseSaveFile(name string) (string, error) { return a.chooseSaveFile("Export", name) }

func (a *App) chooseSaveFile(title, name string) (string, error) {
	options := runtime.SaveDialogOptions{Title: title, DefaultFilename: fileName(name), CanCreateDirectories: true}
	if extension := filepath.Ext(options.DefaultFilename); len(extension) > 1 {
		options.Filters = []runtime.FileFilter{{DisplayName: strings.ToUpper(extension[1:]) + " files", Pattern: "*" + extension}}
	}
	return runtime.SaveFileDialog(a.window(), options)
}

// fileName drops what some system forbids in a name, as a chat's title is often a question.
func fileName(name string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return -1
		}
		return r
	}, name)
}
