package evidence

import (
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// SilenceClues are the signs that the stories have no answer to the question's first part.
func (f Found) SilenceClues() Clues {
	part, clues := f.Query.Parts[0], Clues{"any question": 1}
	margins := map[story.Span]float64{}
	for _, c := range f.Rankings[0] {
		clues["reranker"] = max(clues["reranker"], c.Clues["reranker"])
		clues["reader where likely"] += c.Score * c.Clues["reader in the scene"]
		if c.Pick != nil {
			margins[c.Pick.Span] = c.Clues["reader"]
		}
	}
	// The reader believes any one passage, so it takes a few to convince.
	const few = 3
	best := slices.Sorted(maps.Values(margins))
	best = best[max(0, len(best)-few):]
	for _, margin := range best {
		clues["reader"] += margin / float64(len(best))
	}
	for clue, holds := range map[Clue]bool{"detail": part.OfDetail, "who": part.Kind == query.Who, "long": f.Length() >= longStory} {
		if holds {
			clues[clue] = 1
		}
	}
	return clues
}

// silent decides before the chat model is asked, so that no answer is ever taken back.
func (f Found) silent(weights Clues, depth Depth) bool {
	// secondThought is the benefit of the doubt, in log-odds, for somebody who has asked to look harder.
	const secondThought = 1
	if len(f.Evidence) == 0 {
		return true
	}
	clues := f.SilenceClues()
	if aboutAStranger(f.Query.Parts[0], f.books) && clues["reranker"] < strength(0) {
		return true
	}
	if depth == Harder {
		return clues.worth(weights) > secondThought
	}
	return clues.worth(weights) > 0
}

// aboutAStranger reports whether a question has names, and the books know none of them.
func aboutAStranger(part query.Part, books concordance.Books) bool {
	return len(part.Names) > 0 && !slices.ContainsFunc(terms.ContentWords(strings.Join(part.Names, " ")), books.Uses)
}
