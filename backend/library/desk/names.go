package desk

import (
	"context"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const maxNameChars = 300

// Names are what a person calls a story and its author. One that is nil stays as it is.
type Names struct{ Title, Author *string }

// Rename gives a story names that edits to its file leave alone. If either is refused, neither changes.
func (d Desk) Rename(ctx context.Context, name string, names Names) ([]story.Story, error) {
	var title, author string
	if names.Title != nil {
		var err error
		if title, err = cleanTitle(*names.Title); err != nil {
			return nil, err
		}
	}
	if names.Author != nil {
		author = terms.Tidy(*names.Author)
	}
	if length := utf8.RuneCountInString(author); length > maxNameChars {
		return nil, story.Errorf(story.CodeInvalid, "An author's name has up to %d characters; this one has %d.", maxNameChars, length)
	}
	return d.change(ctx, []string{name}, func(ids []string) (err error) {
		if names.Title != nil {
			err = d.Library.Rename(ctx, ids[0], title)
		}
		if names.Author != nil && err == nil {
			err = d.Library.SetAuthor(ctx, ids[0], author)
		}
		return err
	})
}

func cleanTitle(title string) (string, error) {
	title = terms.Tidy(title)
	if length := utf8.RuneCountInString(title); length == 0 || length > maxNameChars {
		return "", story.Errorf(story.CodeInvalid, "A title has from 1 to %d characters; this one has %d.", maxNameChars, length)
	}
	return title, nil
}
