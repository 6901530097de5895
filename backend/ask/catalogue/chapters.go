package catalogue

import (
	"fmt"
	"slices"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// needsText reports whether the question is about one story's chapters or prose.
func (s selection) needsText() bool {
	ofSome := s.Facts.Ask == understand.FactLength && s.Chapters != story.Chapters{}
	return len(s.stories) == 1 && (s.Facts.Ask == understand.FactChapters || ofSome || measures(s.Facts.Ask))
}

// lacksStory reports whether a question that only one story can answer was put to several.
func (s selection) lacksStory() bool {
	return len(s.stories) > 1 && (measures(s.Facts.Ask) || s.Facts.Ask == understand.FactChapters)
}

func measures(fact understand.Fact) bool {
	return slices.Contains([]understand.Fact{
		understand.FactStats, understand.FactChapterLengths, understand.FactLongestChapter, understand.FactShortestChapter,
	}, fact)
}

// whichStory is a question back, which choosing a story answers.
func (s selection) whichStory() story.Answer {
	offer := listing("Which story? Name one of these "+terms.Counted(len(s.stories), "story")+", or select it.", s.stories)
	offer.Kind = story.KindHelp
	return offer
}

// ofChapters lists or measures chapters. Those that are withheld are empty, and only counted.
func ofChapters(doc story.Document, intent understand.Intent) story.Answer {
	c := contentsOf(doc, intent.Chapters)
	var reply story.Answer
	switch ask := intent.Facts.Ask; {
	case len(c.told) == 0 && measures(ask):
		reply.Text = "No such chapter of " + c.title + " can be measured."
	case ask == understand.FactStats:
		reply = c.stats(doc)
	case len(doc.Chapters) == 1:
		reply = story.Answer{Text: c.title + " is not divided into chapters. It has " + terms.Counted(doc.Words, "word") + ".", Chapters: c.told}
	case ask == understand.FactChapterLengths:
		reply = c.lengths()
	case ask == understand.FactLongestChapter, ask == understand.FactShortestChapter:
		reply = c.extremes(ask, intent.Facts.Most)
	default:
		reply = c.list(len(doc.Chapters))
	}
	if ask := intent.Facts.Ask; (ask == understand.FactStats || ask == understand.FactChapterLengths) && doc.Body() != (story.Span{End: len(doc.Text)}) {
		reply.Notes = append(reply.Notes, "Front and back matter are left out.")
	}
	reply.Notes = append(reply.Notes, c.leftOut()...)
	return reply
}

// contents are the chapters that a question asks about.
type contents struct {
	title     string // in quotation marks
	all       bool   // the question names no chapters
	asked     story.Chapters
	told      []story.ListedChapter
	withheld  int
	numbering numbering.Numbering
}

func contentsOf(doc story.Document, asked story.Chapters) contents {
	c := contents{title: quoted(doc.Title), all: asked == story.Chapters{}, asked: asked, numbering: numbering.Told(doc)}
	for i, chapter := range doc.Chapters {
		switch number := i + 1; {
		case !asked.Has(number):
		case chapter.End == chapter.Start:
			c.withheld++
		default:
			c.told = append(c.told, story.ListedChapter{
				Passage: story.Passage{StoryID: doc.ID, Title: doc.Title, Chapter: number, Span: chapter.Span, Text: chapter.Heading(number)},
				Words:   terms.Count(chapter.Of(doc.Text)), Partial: number == doc.CutChapter,
			})
		}
	}
	return c
}

func (c contents) list(chapters int) story.Answer {
	reply := story.Answer{Chapters: c.told}
	switch words := terms.Counted(wordsIn(c.told), "word") + c.soFar(); {
	case c.all || len(c.told) == 0:
		reply.Text = c.title + " has " + terms.Counted(chapters, "chapter") + "."
	case len(c.told) == 1:
		reply.Text = fmt.Sprintf("%s of %s is %s, and has %s.", terms.Capitalised(c.numbering.Name(c.told[0].Chapter)), c.title, quoted(c.told[0].Text), words)
	default:
		reply.Text = fmt.Sprintf("%s have %s.", terms.Capitalised(c.place()), words)
	}
	return reply
}

// place names the chapters that are told.
func (c contents) place() string {
	if c.all && c.withheld == 0 {
		return c.title
	}
	return c.numbering.Run(c.told[0].Chapter, c.told[len(c.told)-1].Chapter) + " of " + c.title
}

// has is the verb that follows place.
func (c contents) has() string {
	if len(c.told) > 1 && c.place() != c.title {
		return "have"
	}
	return "has"
}

func (c contents) endsInPart() bool { return len(c.told) > 0 && c.told[len(c.told)-1].Partial }

// soFar follows a number of words.
func (c contents) soFar() string {
	if c.endsInPart() {
		return " before the spoiler limit"
	}
	return ""
}

func (c contents) leftOut() []string {
	if c.withheld == 0 {
		return nil
	}
	return []string{"This leaves out " + terms.Counted(c.withheld, "chapter") + " past the spoiler limit."}
}

func wordsIn(chapters []story.ListedChapter) (words int) {
	for _, chapter := range chapters {
		words += chapter.Words
	}
	return words
}
