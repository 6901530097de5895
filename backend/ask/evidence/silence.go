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

// SilenceClues are the signs that the stories have no answer to one of the question's parts.
func (f Found) SilenceClues(nth int) Clues {
	part, clues := f.Query.Parts[nth], Clues{"any question": 1, "reranker": bestMatch(f.Rankings[nth])}
	margins := map[story.Span]float64{}
	for _, c := range f.Rankings[nth] {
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

func bestMatch(ranking []Candidate) (best float64) {
	for _, c := range ranking {
		best = max(best, c.Clues["reranker"])
	}
	return best
}

// weighSilence decides before the chat model is asked, so that no answer is ever taken back.
// Of two questions in one, it leaves only the one that has an answer.
func (f *Found) weighSilence(weights Clues, depth Depth) {
	var silent []bool
	for nth := range f.Query.Parts {
		silent = append(silent, f.isSilentOn(nth, weights, depth))
	}
	f.Silent = !slices.Contains(silent, false)
	if at := slices.Index(silent, true); at >= 0 && !f.Silent {
		f.Untold = f.Query.Parts[at].Text
		f.Query.Parts, f.Rankings = slices.Delete(f.Query.Parts, at, at+1), slices.Delete(f.Rankings, at, at+1)
	}
}

// isSilentOn knows, without the reader model, only a question that is about some other story.
func (f Found) isSilentOn(nth int, weights Clues, depth Depth) bool {
	// secondThought is the benefit of the doubt, in log-odds, for somebody who has asked to look harder.
	const secondThought = 1
	switch ranking := f.Rankings[nth]; {
	case len(ranking) == 0, aboutAStranger(f.Query.Parts[nth], f.books) && bestMatch(ranking) < strength(0):
		return true
	case !slices.ContainsFunc(ranking, func(c Candidate) bool { return c.Clues["read"] > 0 }):
		return bestMatch(ranking) == 0
	case depth == Harder:
		return f.SilenceClues(nth).worth(weights) > secondThought
	}
	return f.SilenceClues(nth).worth(weights) > 0
}

// aboutAStranger reports whether a question has names, and the books know none of them.
func aboutAStranger(part query.Part, books concordance.Books) bool {
	return len(part.Names) > 0 && !slices.ContainsFunc(terms.ContentWords(strings.Join(part.Names, " ")), books.Uses)
}
