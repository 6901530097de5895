// Package retell tells a story again from its notes. It only chooses among their sentences,
// so it needs no model, and says nothing that has not been checked.
package retell

import (
	"context"
	"slices"

	"storyshelf/backend/guide/notes"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Library gives those parts of a story that may be told.
type Library interface {
	Parts(ctx context.Context, id string, split func(story.Document) []story.Passage) ([]story.Passage, error)
	NotesOn(ctx context.Context, id string, sections []story.Passage, model string) ([]story.Note, error)
}

// Book is a run of a story's sections, with the notes that they have so far.
type Book struct {
	sections []section
	model    string
}

type section struct {
	story.Passage
	note story.Note
}

// Open prefers one chat model's notes, and makes do with another's where it has none.
func Open(ctx context.Context, library Library, id, model string) (Book, error) {
	passages, err := library.Parts(ctx, id, notes.Sections)
	if err != nil {
		return Book{}, err
	}
	written, err := library.NotesOn(ctx, id, passages, model)
	if err != nil {
		return Book{}, err
	}
	book := Book{sections: make([]section, len(passages)), model: model}
	for i, passage := range passages {
		book.sections[i] = section{passage, written[i]}
	}
	return book, nil
}

// Before returns the book as far as a byte.
func (b Book) Before(end int) Book { return b.without(func(s section) bool { return s.End > end }) }

// In returns some chapters of the book.
func (b Book) In(chapters story.Chapters) Book {
	return b.without(func(s section) bool { return !chapters.Has(s.Chapter) })
}

func (b Book) noted() Book { return b.without(func(s section) bool { return s.note.Model == "" }) }

func (b Book) without(unwanted func(section) bool) Book {
	b.sections = slices.DeleteFunc(slices.Clone(b.sections), unwanted)
	return b
}

// Sections counts them, with or without notes.
func (b Book) Sections() int { return len(b.sections) }

// Unread returns the sections that the preferred model has yet to read.
func (b Book) Unread() (unread []story.Passage) {
	for _, s := range b.sections {
		if s.note.Model != b.model {
			unread = append(unread, s.Passage)
		}
	}
	return unread
}

// Coverage counts the words that have a note.
func (b Book) Coverage() (coverage story.Coverage) {
	for _, s := range b.sections {
		words := terms.Count(s.Text)
		if coverage.WordsTotal += words; s.note.Model != "" {
			coverage.WordsRead += words
		}
	}
	return coverage
}
