package shelf

import (
	"context"
	"slices"

	"storyshelf/backend/library/export"
	"storyshelf/backend/story"
)

// Chats lists the saved chats, newest first and without their turns. A search
// keeps those that hold all of its words.
func (s *Shelf) Chats(ctx context.Context, search string) ([]story.Chat, error) {
	return s.library.Chats(ctx, search)
}

// Chat returns a saved chat with its turns.
func (s *Shelf) Chat(ctx context.Context, id string) (story.Chat, error) {
	return s.library.Chat(ctx, id)
}

// RenameChat gives a chat a title.
func (s *Shelf) RenameChat(ctx context.Context, id, title string) error {
	title, err := cleanTitle(title)
	if err != nil {
		return err
	}
	return s.library.RenameChat(ctx, id, title)
}

// RemoveChats deletes chats for good. One that is gone already is no failure.
func (s *Shelf) RemoveChats(ctx context.Context, ids []string) error {
	return s.library.RemoveChats(ctx, ids)
}

// ChatsAbout lists the chats that ask about or quote the stories with some ids or
// titles. The id of a removed story still finds its chats.
func (s *Shelf) ChatsAbout(ctx context.Context, stories []string) ([]story.Chat, error) {
	about, err := s.library.ChatsAbout(ctx, stories)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(stories), func(name string) bool {
		return slices.ContainsFunc(about, func(chat story.Chat) bool { return slices.Contains(chat.Stories, name) })
	})
	found, err := s.find(ctx, others...)
	if err != nil {
		return nil, err
	}
	return s.library.ChatsAbout(ctx, append(idsOf(found), stories...))
}

// ChatMarkdown returns a chat with its quotations, as Markdown.
func (s *Shelf) ChatMarkdown(ctx context.Context, id string) (string, error) {
	chat, err := s.library.Chat(ctx, id)
	if err != nil {
		return "", err
	}
	return export.Markdown(chat), nil
}

// ExportChat writes ChatMarkdown to a path.
func (s *Shelf) ExportChat(ctx context.Context, id, path string) error {
	markdown, err := s.ChatMarkdown(ctx, id)
	if err != nil {
		return err
	}
	return save(path, []byte(markdown))
}

// ExportTable writes the answers to a question that was asked of each story to a CSV file.
func (s *Shelf) ExportTable(path, question string, rows []story.Row) error {
	table, err := export.TableCSV(question, rows)
	if err != nil {
		return err
	}
	return save(path, table)
}
