package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/stats"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// chaptersNamed is how many that tie fit in a sentence.
const chaptersNamed = 10

func (c contents) stats(doc story.Document) story.Answer {
	measured := stats.Of(doc, c.asked)
	return story.Answer{Stats: &measured, Text: fmt.Sprintf(
		"%s %s %s%s, to be read in %s. A sentence has %.1f words on average, and %.0f%% of the words are dialogue.",
		terms.Capitalised(c.place()), c.has(), terms.Counted(measured.Words, "word"), c.soFar(), measured.ReadingTime, measured.SentenceLength, 100*measured.Dialogue)}
}

func (c contents) lengths() story.Answer {
	text := fmt.Sprintf("%s %s %s%s", terms.Capitalised(c.place()), c.has(), terms.Counted(wordsIn(c.told), "word"), c.soFar())
	if whole := c.whole(); len(whole) > 1 {
		text += fmt.Sprintf(", and a chapter has %s on average", terms.Counted((wordsIn(whole)+len(whole)/2)/len(whole), "word"))
	}
	return story.Answer{Text: text + ".", Chapters: c.told}
}

// whole leaves out a chapter that the limit cuts short, whose length is not known.
func (c contents) whole() []story.ListedChapter {
	return slices.DeleteFunc(slices.Clone(c.told), func(chapter story.ListedChapter) bool { return chapter.Partial })
}

// extremes lists the longest or the shortest few, and any that tie with the last of them.
func (c contents) extremes(ask understand.Fact, most int) story.Answer {
	var reply story.Answer
	if c.endsInPart() {
		reply.Notes = []string{terms.Capitalised(c.numbering.Name(c.told[len(c.told)-1].Chapter)) + " is left out, as the spoiler limit falls within it."}
		c.all, c.told = false, c.whole()
	}
	if len(c.told) == 0 {
		reply.Text = "No chapter of " + c.title + " can be measured whole."
		return reply
	}
	extreme, sign := "longest", -1
	if ask == understand.FactShortestChapter {
		extreme, sign = "shortest", 1
	}
	ordered := slices.SortedStableFunc(slices.Values(c.told), func(a, b story.ListedChapter) int { return sign * (a.Words - b.Words) })
	count := min(max(most, 1), len(ordered))
	for count < len(ordered) && ordered[count].Words == ordered[count-1].Words {
		count++
	}
	reply.Chapters = ordered[:count]
	switch first := ordered[0]; {
	case count == 1:
		reply.Text = fmt.Sprintf("The %s chapter in %s is %s, with %s.", extreme, c.place(), c.named(reply.Chapters), terms.Counted(first.Words, "word"))
	case ordered[count-1].Words == first.Words:
		reply.Text = fmt.Sprintf("In %s, %s tie for the %s, with %s each.", c.place(), c.named(reply.Chapters), extreme, terms.Counted(first.Words, "word"))
	default:
		reply.Text = fmt.Sprintf("The %d %s chapters in %s are %s.", count, extreme, c.place(), c.named(reply.Chapters))
	}
	return reply
}

func (c contents) named(chapters []story.ListedChapter) string {
	var names []string
	for _, chapter := range chapters[:min(len(chapters), chaptersNamed)] {
		name := c.numbering.Name(chapter.Chapter)
		if !strings.EqualFold(strings.Trim(name, "“”"), chapter.Text) {
			name += " (" + quoted(chapter.Text) + ")"
		}
		names = append(names, name)
	}
	if len(chapters) > chaptersNamed {
		names = append(names, terms.Counted(len(chapters)-chaptersNamed, "other"))
	}
	return english.WordSeries(names, "and")
}
