package cast

import (
	"sort"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

// sentenceReach is how many bytes to either side of a mention are split, so that a long chapter costs no more than a short one.
const sentenceReach = 2000

// sentenceAt returns the sentence that holds a mention, or the two that it straddles.
func sentenceAt(doc story.Document, mention story.Span) story.Passage {
	index := chapterAt(doc, mention.Start)
	opening := doc.Chapters[index]
	opening.End = min(opening.End, opening.Start+sentenceReach)
	near := story.Span{Start: min(body(doc.Text, opening).Start, mention.Start), End: doc.Chapters[index].End}
	if from := mention.Start - sentenceReach; from > near.Start {
		near.Start = from + strings.IndexAny(doc.Text[from:mention.Start]+" ", " \n")
	}
	if to := mention.End + sentenceReach; to < near.End {
		near.End = mention.End + max(0, strings.LastIndexAny(doc.Text[mention.End:to], " \n"))
	}
	if at := strings.LastIndex(doc.Text[near.Start:mention.Start], "\n\n"); at >= 0 {
		near.Start += at
	}
	if at := strings.Index(doc.Text[mention.End:near.End], "\n\n"); at >= 0 {
		near.End = mention.End + at
	}
	span := split.WholeSentences(near.Of(doc.Text), story.Span{Start: mention.Start - near.Start, End: mention.End - near.Start})
	span.Start, span.End = near.Start+span.Start, near.Start+span.End
	sentence := doc.Passage(story.Part{Number: index + 1, Heading: doc.Chapters[index].Heading(index + 1)}, span)
	sentence.Score = 1
	return sentence
}

// chapterAt returns the index of the chapter that holds a byte.
func chapterAt(doc story.Document, at int) int {
	return sort.Search(len(doc.Chapters), func(i int) bool { return at < doc.Chapters[i].End })
}
