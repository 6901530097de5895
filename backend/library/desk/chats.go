package desk

import (
	"context"
	"slices"

	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// RenameChat gives a chat a title.
func (d Desk) RenameChat(ctx context.Context, id, title string) error {
	title, err := cleanTitle(title)
	if err != nil {
		return err
	}
	return d.Library.RenameChat(ctx, id, title)
}

// ChatsAbout lists the chats that ask about or quote the stories with some ids or
// titles. The id of a removed story still finds its chats.
func (d Desk) ChatsAbout(ctx context.Context, stories []string) ([]story.Chat, error) {
	about, err := d.Library.ChatsAbout(ctx, stories)
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(slices.Clone(stories), func(name string) bool {
		return slices.ContainsFunc(about, func(chat story.Chat) bool { return slices.Contains(chat.Stories, name) })
	})
	found, err := lookup.Find(ctx, d.Library, others...)
	if err != nil {
		return nil, err
	}
	return d.Library.ChatsAbout(ctx, append(lookup.IDs(found), stories...))
}
