package retrieve

import (
	"cmp"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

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

func overlapsAny(passage story.Passage, others []story.Passage) bool {
	return slices.ContainsFunc(others, func(other story.Passage) bool { return overlap(passage, other) })
}

// join makes one passage of two that overlap.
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

// merged joins the passages, which are in story order, that overlap.
func merged(passages []story.Passage) []story.Passage {
	var all []story.Passage
	for _, passage := range passages {
		if last := len(all) - 1; last >= 0 && overlap(all[last], passage) {
			all[last] = join(all[last], passage)
		} else {
			all = append(all, passage)
		}
	}
	return all
}

func inStoryOrder(passages []story.Passage) []story.Passage {
	slices.SortFunc(passages, func(a, b story.Passage) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(a.StoryID, b.StoryID), cmp.Compare(a.Start, b.Start))
	})
	return passages
}
