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
	part, clues := f.Query.Parts[0], Clues{"any question": 1, "reranker": f.bestMatch()}
	margins := map[story.Span]float64{}
	for _, c := range f.Rankings[0] {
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
	for clue, holds := range map[Clue]bool{"detail": part.OfDetail, "who": part.Kind == query.Who} {
		if holds {
			clues[clue] = 1
		}
	}
	// A novel has a plausible answer to anything, so the same clue is worth something else there.
	length, named := "short", Clues{}
	if f.Length() >= longStory {
		length = "long"
	}
	for clue, strength := range clues {
		named[Clue(length+": ")+clue] = strength
	}
	return named
}

func (f Found) bestMatch() (best float64) {
	for _, c := range f.Rankings[0] {
		best = max(best, c.Clues["reranker"])
	}
	return best
}

// silent decides before the chat model is asked, so that no answer is ever taken back.
// Without the reader model it knows only a question that is about some other story.
func (f Found) silent(weights Clues, depth Depth) bool {
	// secondThought is the benefit of the doubt, in log-odds, for somebody who has asked to look harder.
	const secondThought = 1
	switch {
	case len(f.Evidence) == 0, aboutAStranger(f.Query.Parts[0], f.books) && f.bestMatch() < strength(0):
		return true
	case !slices.ContainsFunc(f.Rankings[0], func(c Candidate) bool { return c.Clues["read"] > 0 }):
		return f.bestMatch() == 0
	case depth == Harder:
		return f.SilenceClues().worth(weights) > secondThought
	}
	return f.SilenceClues().worth(weights) > 0
}

// aboutAStranger reports whether a question has names, and the books know none of them.
func aboutAStranger(part query.Part, books concordance.Books) bool {
	return len(part.Names) > 0 && !slices.ContainsFunc(terms.ContentWords(strings.Join(part.Names, " ")), books.Uses)
}
