package literal

import (
	"sort"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

// chapter is split into sentences only where it is quoted, as splitting is slow beside searching.
type chapter struct {
	story.Passage
	paragraph story.Span   // the last that was split, in Text
	sentences []story.Span // in that paragraph
}

// sentence returns the whole of those that a span of the chapter's text touches.
func (c *chapter) sentence(span story.Span) story.Passage {
	if span.End > c.paragraph.End {
		rest, _, _ := strings.Cut(c.Text[span.End:], split.Paragraph)
		c.paragraph = story.Span{Start: max(0, strings.LastIndex(c.Text[:span.Start], split.Paragraph)), End: span.End + len(rest)}
		c.sentences = split.Sentences(c.paragraph.Of(c.Text))
	}
	offset := c.paragraph.Start
	first := sort.Search(len(c.sentences), func(i int) bool { return offset+c.sentences[i].End > span.Start })
	whole := span
	for _, sentence := range c.sentences[first:] {
		if offset+sentence.Start >= span.End {
			break
		}
		whole = story.Span{Start: min(whole.Start, offset+sentence.Start), End: max(whole.End, offset+sentence.End)}
	}
	return story.Passage{
		StoryID: c.StoryID, Title: c.Title, Chapter: c.Chapter, Heading: c.Heading, Score: 1,
		Span: story.Span{Start: c.Start + whole.Start, End: c.Start + whole.End},
		Text: strings.Clone(whole.Of(c.Text)), // so that the story's text can be freed
	}
}
