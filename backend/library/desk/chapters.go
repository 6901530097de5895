package desk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Contents returns a story's chapters, with what looks wrong in them, and any better ones that are on offer.
func (d Desk) Contents(ctx context.Context, name string) (story.Contents, error) {
	doc, err := d.Show(ctx, name)
	if err != nil {
		return story.Contents{}, err
	}
	contents := story.Contents{StoryID: doc.ID, Title: doc.Title, Chapters: doc.Chapters, Length: len(doc.Text)}
	if doc.OldChapters {
		better := doc
		better.Chapters = structure.Redivided(doc)
		if offered := better.Corrected(); !slices.Equal(offered, doc.Chapters) {
			contents.Offered = offered
			return contents, nil
		}
	}
	contents.Notes = structure.Doubts(doc)
	return contents, nil
}

// AnswerOffer takes the chapters that are on offer for a story, or keeps its own. Either way the offer is not made again.
func (d Desk) AnswerOffer(ctx context.Context, name string, take bool) (story.Contents, error) {
	return d.redivide(ctx, name, func(doc *story.Document) error {
		if take && doc.OldChapters {
			doc.Chapters = structure.Redivided(*doc)
		}
		doc.OldChapters = false
		return nil
	})
}

// StartChapter begins one with the paragraph that holds a byte. With no title, that paragraph gives it.
func (d Desk) StartChapter(ctx context.Context, name string, at int, title string) (story.Contents, error) {
	return d.redivide(ctx, name, func(doc *story.Document) error { return start(doc, at, title) })
}

// StartChapterAtWords is StartChapter for the one paragraph that opens with some words.
func (d Desk) StartChapterAtWords(ctx context.Context, name, words, title string) (story.Contents, error) {
	return d.redivide(ctx, name, func(doc *story.Document) error {
		var found []int
		wanted, at := structure.Folded(words), 0
		for paragraph := range strings.SplitAfterSeq(doc.Text, structure.NewParagraph) {
			if wanted != "" && strings.HasPrefix(structure.Folded(paragraph)+" ", wanted+" ") {
				found = append(found, at)
			}
			at += len(paragraph)
		}
		if len(found) == 0 {
			return story.Errorf(story.CodeInvalid, "No paragraph opens with “%s”; give its first words as the story has them.", words)
		}
		if len(found) > 1 {
			return story.Errorf(story.CodeInvalid, "%d paragraphs open with “%s”; give more of its words, or its byte.", len(found), words)
		}
		return start(doc, found[0], title)
	})
}

func start(doc *story.Document, at int, title string) error {
	if at < 0 || at >= len(doc.Text) {
		return story.Errorf(story.CodeInvalid, "There is no byte %d: the story has %d.", at, len(doc.Text))
	}
	at = doc.ParagraphAt(at)
	if i := slices.IndexFunc(doc.Chapters, func(c story.Chapter) bool { return c.Start == at }); i >= 0 {
		return story.Errorf(story.CodeInvalid, "Chapter %d begins there already; rename it if its title is wrong.", i+1)
	}
	paragraph, _, _ := strings.Cut(doc.Text[at:], structure.NewParagraph)
	return note(doc, story.Correction{At: at, Title: cmp.Or(structure.TidyLine(title), structure.TitleFromParagraph(paragraph))})
}

// JoinChapter makes a chapter part of the one before. The first becomes front matter.
func (d Desk) JoinChapter(ctx context.Context, name string, number int) (story.Contents, error) {
	return d.correctChapter(ctx, name, number, story.Correction{Joined: true})
}

// RenameChapter changes a chapter's title in the list, and leaves the text as it is.
func (d Desk) RenameChapter(ctx context.Context, name string, number int, title string) (story.Contents, error) {
	return d.correctChapter(ctx, name, number, story.Correction{Title: structure.TidyLine(title)})
}

func (d Desk) correctChapter(ctx context.Context, name string, number int, c story.Correction) (story.Contents, error) {
	return d.redivide(ctx, name, func(doc *story.Document) error {
		switch {
		case number < 1 || number > len(doc.Chapters):
			return noSuchChapter(number, doc.Chapters)
		case c.Joined && len(doc.Chapters) == 1:
			return story.Errorf(story.CodeInvalid, "That is the story's only chapter, so there is none to join it with.")
		}
		c.At = doc.Chapters[number-1].Start
		return note(doc, c)
	})
}

func noSuchChapter(number int, chapters []story.Chapter) error {
	return story.Errorf(story.CodeInvalid, "There is no chapter %d: the story has %s.", number, english.Plural(len(chapters), "chapter", ""))
}

// note puts a correction in the place of any earlier one at its byte.
func note(doc *story.Document, c story.Correction) error {
	if !c.Joined && (c.Title == "" || len(c.Title) > structure.LongestHeading) {
		return story.Errorf(story.CodeInvalid, "A chapter's title needs from 1 to %s.", terms.Counted(structure.LongestHeading, "byte"))
	}
	doc.Corrections = append(slices.DeleteFunc(doc.Corrections, func(old story.Correction) bool { return old.At == c.At }), c)
	return nil
}

func (d Desk) redivide(ctx context.Context, name string, change func(*story.Document) error) (story.Contents, error) {
	found, err := lookup.One(ctx, d.Library, name)
	if err != nil {
		return story.Contents{}, err
	}
	if err := d.Library.Redivide(ctx, found.ID, change); err != nil {
		return story.Contents{}, err
	}
	d.Changed()
	return d.Contents(ctx, found.ID)
}
