package catalogue

import (
	"cmp"
	"fmt"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// needsText reports whether the question is about one story's chapters.
func (s selection) needsText() bool {
	ofSome := s.Facts.Ask == understand.FactLength && s.Chapters != story.Chapters{}
	return len(s.stories) == 1 && (s.Facts.Ask == understand.FactChapters || ofSome)
}

// ofChapters lists or measures chapters. Those that are withheld are empty, and only counted.
func ofChapters(doc story.Document, intent understand.Intent) story.Answer {
	var reply story.Answer
	words := 0
	for i, chapter := range doc.Chapters {
		if number := i + 1; intent.Chapters.Has(number) && chapter.End > chapter.Start {
			heading := cmp.Or(chapter.Title, fmt.Sprintf("Chapter %d", number))
			reply.Chapters = append(reply.Chapters, story.Passage{StoryID: doc.ID, Title: doc.Title, Chapter: number, Span: chapter.Span, Text: heading})
			words += terms.Count(chapter.Of(doc.Text))
		}
	}
	title, shown := quoted(doc.Title), reply.Chapters
	switch {
	case len(doc.Chapters) == 1:
		reply.Text = title + " is not divided into chapters. It has " + counted(doc.Words, "word") + "."
	case intent.Chapters == story.Chapters{} || len(shown) == 0:
		reply.Text = title + " has " + counted(len(doc.Chapters), "chapter") + "."
	case len(shown) == 1:
		reply.Text = fmt.Sprintf("Chapter %d of %s is %s, and has %s.", shown[0].Chapter, title, quoted(shown[0].Text), counted(words, "word"))
	default:
		reply.Text = fmt.Sprintf("Chapters %d to %d of %s have %s.", shown[0].Chapter, shown[len(shown)-1].Chapter, title, counted(words, "word"))
	}
	return reply
}
