package retrieve

import (
	"cmp"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

const evidenceWords = 160

// Ranking is a list of passages, best first, that may overlap.
type Ranking []story.Passage

// Distinct returns the passages that overlap no better one.
func (r Ranking) Distinct() []story.Passage {
	kept := []story.Passage{}
	for _, passage := range r {
		if !slices.ContainsFunc(kept, func(better story.Passage) bool { return overlap(better, passage) }) {
			kept = append(kept, passage)
		}
	}
	return kept
}

// Evidence returns what the chat model should read: the best passages that fit
// the budget, joined where they overlap, in story order.
func (r Ranking) Evidence() []story.Passage {
	evidence := []story.Passage{}
	for _, passage := range r {
		if larger := include(evidence, passage); len(evidence) == 0 || countWords(larger) <= evidenceWords {
			evidence = larger
		}
	}
	slices.SortFunc(evidence, func(a, b story.Passage) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.StoryID, b.StoryID), cmp.Compare(a.Start, b.Start))
	})
	return evidence
}

// include returns a copy of evidence that covers passage too.
func include(evidence []story.Passage, passage story.Passage) []story.Passage {
	var result []story.Passage
	for _, other := range evidence {
		if overlap(other, passage) {
			passage = join(other, passage)
		} else {
			result = append(result, other)
		}
	}
	return append(result, passage)
}

func overlap(a, b story.Passage) bool {
	return a.StoryID == b.StoryID && a.Start < b.End && b.Start < a.End
}

func join(a, b story.Passage) story.Passage {
	if b.Start < a.Start {
		a, b = b, a
	}
	if b.End > a.End {
		a.Text += b.Text[a.End-b.Start:]
		a.End = b.End
	}
	a.Score = max(a.Score, b.Score)
	return a
}

func countWords(passages []story.Passage) int {
	words := 0
	for _, passage := range passages {
		words += terms.Count(passage.Text)
	}
	return words
}
