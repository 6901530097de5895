package catalogue

import (
	"cmp"
	"fmt"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// needsText reports whether the question is about one story's chapters.
func (s selection) needsText() bool {
	ofSome := s.Facts.Ask == story.FactLength && s.Chapters != story.Chapters{}
	return len(s.stories) == 1 && (s.Facts.Ask == story.FactChapters || ofSome)
}

// ofChapters lists or measures chapters. A heading past the limit is a spoiler too.
func ofChapters(doc story.Document, intent story.Intent) story.Answer {
	var reply story.Answer
	wanted, words := intent.Chapters.Until(intent.Scope.UntilChapter), 0
	for i, chapter := range doc.Chapters {
		if number := i + 1; wanted.Has(number) {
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
		if len(shown) < len(doc.Chapters) && intent.Scope.UntilChapter > 0 {
			reply.Notes = []string{fmt.Sprintf("Those after chapter %d are left out, to spare you spoilers.", intent.Scope.UntilChapter)}
		}
	case len(shown) == 1:
		reply.Text = fmt.Sprintf("Chapter %d of %s is %s, and has %s.", shown[0].Chapter, title, quoted(shown[0].Text), counted(words, "word"))
	default:
		reply.Text = fmt.Sprintf("Chapters %d to %d of %s have %s.", shown[0].Chapter, shown[len(shown)-1].Chapter, title, counted(words, "word"))
	}
	return reply
}
