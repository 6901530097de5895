package app

import "storyshelf/backend/story"

// ListChats returns the saved chats that hold a search's words, or all of them, newest first.
func (a *App) ListChats(search string) ([]story.Chat, error) {
	return get(a, func(o *opening) ([]story.Chat, error) { return o.shelf.Library.Chats(o.ctx, search) })
}

// OpenChat returns a saved chat with its turns.
func (a *App) OpenChat(id string) (story.Chat, error) {
	return get(a, func(o *opening) (story.Chat, error) { return o.shelf.Library.Chat(o.ctx, id) })
}

// RenameChat gives a chat a title.
func (a *App) RenameChat(id, title string) error {
	return a.do(func(o *opening) error { return o.shelf.Desk.RenameChat(o.ctx, id, title) })
}

// RemoveChats deletes chats for good.
func (a *App) RemoveChats(ids []string) error {
	return a.do(func(o *opening) error { return o.shelf.Library.RemoveChats(o.ctx, ids) })
}

// ChatsAbout returns the chats that ask about or quote some stories.
func (a *App) ChatsAbout(storyIDs []string) ([]story.Chat, error) {
	return get(a, func(o *opening) ([]story.Chat, error) { return o.shelf.Desk.ChatsAbout(o.ctx, storyIDs) })
}
