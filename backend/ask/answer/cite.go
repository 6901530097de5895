package answer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	maxCitations = 3
	// supportedShare is how much of a claim the cited sentences must hold.
	supportedShare = 0.5
	// furtherShare is how much of a claim earns a sentence a further citation.
	furtherShare = 0.25
)

// inTheEndWords are put in the model's mouth, and claim nothing.
var inTheEndWords = regexp.MustCompile(`(?i)\bin the end\b`)

// candidate is a sentence that may be cited.
type candidate struct {
	story.Passage
	terms terms.Set
	// planted is set if it gives orders to a model, and so proves nothing.
	planted bool
}

// cited returns a reply with the support for each of its sentences.
func cited(question, reply string, evidence []story.Passage) story.Answer {
	answer := story.Answer{Text: reply, Kind: story.KindPassages, Unsupported: true}
	candidates, misquoted := sentencesOf(evidence), misquotations(reply, evidence)
	var supporting, nearest []story.Passage
	end := 0
	for _, piece := range pieces(reply) {
		claim := story.Claim{Text: piece}
		for end += len(piece); len(misquoted) > 0 && misquoted[0].Start < end; misquoted = misquoted[1:] {
			claim.Misquoted = append(claim.Misquoted, misquoted[0].Of(reply))
		}
		if citations, supported := cite(question, piece, candidates); supported {
			claim.Support, answer.Unsupported = &citations[0], false
			supporting = append(supporting, citations...)
		} else if nearest == nil {
			nearest = citations
		}
		answer.Sentences = append(answer.Sentences, claim)
	}
	if answer.Unsupported {
		supporting = nearest
	}
	for _, citation := range supporting {
		if !slices.Contains(answer.Citations, citation) {
			answer.Citations = append(answer.Citations, citation)
		}
	}
	return answer
}

// claimIn returns the terms that a reply must find support for. What it repeats from the
// question proves nothing, unless that is all it says, as in a choice or a "yes".
func claimIn(reply string, asked terms.Set) terms.Set {
	said := terms.Content(inTheEndWords.ReplaceAllString(reply, ""))
	agrees := said["yes"]
	delete(said, "yes")
	switch claim := said.Without(asked); {
	case len(claim) > 0:
		return claim
	case agrees:
		return asked
	}
	return said
}

// cite picks the sentences that hold the reply's words, and reports whether
// they hold enough of them. If none does, it returns the sentence nearest to
// the question.
func cite(question, reply string, candidates []candidate) (citations []story.Passage, supported bool) {
	asked := terms.Content(question)
	claim, proven := claimIn(reply, asked), terms.Set{}
	for len(citations) < maxCitations {
		unproven := claim.Without(proven)
		// A name stands in many sentences; the question tells which one is meant.
		fit := func(s candidate) float64 { return 2*unproven.ShareIn(s.terms) + asked.ShareIn(s.terms) + s.Score/2 }
		best := slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(fit(a), fit(b)) })
		if len(citations) > 0 && claim.ShareIn(best.terms.Without(proven)) <= furtherShare {
			break
		}
		citations = append(citations, best.Passage)
		if best.planted || dropsANot(reply, claim, best.Text) {
			break
		}
		maps.Copy(proven, best.terms)
	}
	return citations, claim.ShareIn(proven) >= supportedShare
}

func sentencesOf(evidence []story.Passage) []candidate {
	var all []candidate
	for _, passage := range evidence {
		for _, span := range split.Sentences(passage.Text) {
			quote := passage
			quote.Span = story.Span{Start: passage.Start + span.Start, End: passage.Start + span.End}
			quote.Text = span.Of(passage.Text)
			all = append(all, candidate{quote, terms.Content(quote.Text), Planted(passage.Text[:span.End])})
		}
	}
	return all
}
