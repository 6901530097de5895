package cast

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/story"
)

// Answer names the main characters of some chapters, or of all of them.
func Answer(doc story.Document, chapters story.Chapters) story.Answer {
	where := doc.Title + extent(doc, chapters)
	a := story.Answer{
		Kind: story.KindPassages, Route: story.RouteCast, Cast: mainCharacters(doc, chapters), Citations: []story.Passage{},
		Notes: []string{fmt.Sprintf("Counted from names in %s. Pronouns are not followed, except a narrator's “I”.", where)},
	}
	var names []string
	cited := map[story.Span]bool{}
	for _, c := range a.Cast {
		names = append(names, c.Name)
		if !cited[c.First.Span] {
			cited[c.First.Span], a.Citations = true, append(a.Citations, c.First)
		}
	}
	switch len(names) {
	case 0:
		a.Kind, a.Text = story.KindNotFound, fmt.Sprintf("I couldn't find any characters in %s.", where)
	case 1:
		a.Text = fmt.Sprintf("The main character is %s.", names[0])
	default:
		a.Text = fmt.Sprintf("The main characters are %s.", english.WordSeries(names, "and"))
	}
	return a
}

// extent words a run of chapters, to follow a title.
func extent(doc story.Document, chapters story.Chapters) string {
	count := len(doc.Chapters)
	switch first, last := max(chapters.First, 1), chapters.Until(count).Last; {
	case first == 1 && last == count:
		return ""
	case first == 1, first > last:
		return ", up to " + numbering.Told(doc).Name(last)
	default:
		return ", " + numbering.Told(doc).Run(first, last)
	}
}
