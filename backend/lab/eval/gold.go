package eval

import (
	"slices"
	"sort"

	"storyshelf/backend/story"
)

// Gold is a question's evidence in the stored text, each piece from its first word to its last.
type Gold []Excerpt

// Excerpt is a stretch of a story's stored text.
type Excerpt struct {
	StoryID string `json:"story_id"`
	story.Span
	Text string `json:"text"`
}

// gold finds byte ranges of the file in doc. It leaves out one that has no word there.
func (a alignment) gold(doc story.Document, ranges [][2]int) Gold {
	var gold Gold
	for _, bytes := range ranges {
		first := sort.Search(len(a), func(i int) bool { return a[i].source.End > bytes[0] })
		past := sort.Search(len(a), func(i int) bool { return a[i].source.Start >= bytes[1] })
		if first < past {
			span := story.Span{Start: a[first].stored.Start, End: a[past-1].stored.End}
			gold = append(gold, Excerpt{doc.ID, span, span.Of(doc.Text)})
		}
	}
	return gold
}

// Holds reports whether every word of a passage is in the evidence.
func (g Gold) Holds(passage story.Passage) bool {
	inside, all := g.count(passage)
	return all > 0 && inside == all
}

// Overlaps reports whether any word of the passages is in the evidence.
func (g Gold) Overlaps(passages ...story.Passage) bool {
	return slices.ContainsFunc(passages, func(passage story.Passage) bool {
		inside, _ := g.count(passage)
		return inside > 0
	})
}

// count goes by words, so that a quotation mark or a gap between two pieces decides nothing.
func (g Gold) count(passage story.Passage) (inside, all int) {
	words := wordsIn(passage.Text)
	for _, w := range words {
		at := passage.Start + w.Start
		if slices.ContainsFunc(g, func(e Excerpt) bool { return e.StoryID == passage.StoryID && e.Start <= at && at < e.End }) {
			inside++
		}
	}
	return inside, len(words)
}
