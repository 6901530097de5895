package answer

import (
	"cmp"
	"maps"
	"slices"

	"storyshelf/backend/split"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

const (
	maxCitations = 3
	// supportedShare is how much of a claim the cited sentences must hold.
	supportedShare = 0.5
	// furtherShare is how much of a claim earns a sentence a further citation.
	furtherShare = 0.25
)

// sentence is a candidate for a citation.
type sentence struct {
	story.Passage
	terms terms.Set
}

// cite picks the sentences that hold the reply's words, and reports whether
// they hold enough of them. If none does, it returns the sentence nearest to
// the question.
func cite(question, reply string, evidence []story.Passage) (citations []story.Passage, supported bool) {
	asked := terms.Content(question)
	// What a reply repeats from the question proves nothing, unless that is all
	// it says, as in a choice between two things.
	claim := terms.Content(reply).Without(asked)
	if len(claim) == 0 {
		claim = terms.Content(reply)
	}

	candidates, cited := sentences(evidence), terms.Set{}
	for len(citations) < maxCitations {
		unproven := claim.Without(cited)
		// A name stands in many sentences; the question tells which one is meant.
		fit := func(s sentence) float64 { return 2*unproven.ShareIn(s.terms) + asked.ShareIn(s.terms) + s.Score/2 }
		best := slices.MaxFunc(candidates, func(a, b sentence) int { return cmp.Compare(fit(a), fit(b)) })
		if len(citations) > 0 && claim.ShareIn(best.terms.Without(cited)) <= furtherShare {
			break
		}
		citations = append(citations, best.Passage)
		maps.Copy(cited, best.terms)
	}
	return citations, claim.ShareIn(cited) >= supportedShare
}

func sentences(evidence []story.Passage) []sentence {
	var all []sentence
	for _, passage := range evidence {
		for _, span := range split.Sentences(passage.Text) {
			quote := passage
			quote.Span = story.Span{Start: passage.Start + span.Start, End: passage.Start + span.End}
			quote.Text = span.Of(passage.Text)
			all = append(all, sentence{quote, terms.Content(quote.Text)})
		}
	}
	return all
}
