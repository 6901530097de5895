package notes

import (
	"context"
	"math"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// A sentence is looked at again if the checker is this sure of it. Of those below, nearly half are false.
const leastBelief = 0.99

// A sentence is kept if its odds of being true reach leastOdds, and preferred as they near goodOdds. A higher bar loses the plot,
// which is told in the model's own words and so is never sure.
const leastOdds, goodOdds = 2.5, 10

// note holds the statements that its section bears out, as facts, and the others as they are.
type note struct {
	section
	facts  []story.Fact
	failed []string
}

// take checks the statements of some replies, each once.
func (n *note) take(ctx context.Context, checker answer.Checker, replies ...string) error {
	for _, reply := range replies {
		for _, text := range statements(reply) {
			if slices.Contains(n.failed, text) || slices.ContainsFunc(n.facts, func(f story.Fact) bool { return f.Text == text }) {
				continue
			}
			support, odds, err := n.check(ctx, checker, text)
			switch {
			case err != nil:
				return err
			case odds < leastOdds:
				n.failed = append(n.failed, text)
			default:
				n.facts = append(n.facts, story.Fact{Text: text, Support: support, Merit: min(1, odds/goodOdds)})
			}
		}
	}
	return nil
}

// check returns a statement's support, and the odds that it is true. A fifth of those that the checker passes are false, but
// fewer where the support bears them out alone, and holds their words. The weights are a logistic fit to 590 model-labelled statements.
func (s section) check(ctx context.Context, checker answer.Checker, text string) (support story.Span, odds float64, err error) {
	const base, ofWide, ofNear, ofOwnWord = -0.63, 0.41, 0.08, -0.11
	support, found := s.locate(text)
	if !found {
		return support, 0, nil
	}
	said, cited := terms.Tenseless(text), support.Of(s.text)
	wide, err := answer.OddsOf(ctx, checker, text, s.evidenceFor(said))
	if err != nil || wide < leastBelief {
		return support, 0, err
	}
	near, err := answer.OddsOf(ctx, checker, text, cited)
	if err != nil {
		return support, 0, err
	}
	ownWords := float64(len(said.Without(terms.Tenseless(cited))))
	return support, math.Exp(base + ofWide*retrieve.LogOdds(wide) + ofNear*retrieve.LogOdds(near) + ofOwnWord*ownWords), nil
}

// locate finds the passage that a sentence is to open. It may sum up in words of its own, but not bring in a name.
func (s section) locate(text string) (support story.Span, found bool) {
	// A passage with a smaller share of its words would puzzle whoever opened it.
	const least = 0.1
	support, share := s.supportFor(terms.Tenseless(text))
	people := mentions.FindAllString(titles.ReplaceAllString(text, ""), -1)
	for _, who := range people {
		if len(terms.Tenseless(who).Without(s.terms)) > 0 {
			return support, false
		}
	}
	doer := slices.IndexFunc(people, func(who string) bool { return len(terms.Tenseless(who)) > 0 })
	if doer >= 0 && s.isOfAnother(support, terms.Tenseless(people[doer])) {
		return support, false
	}
	return support, share >= least && !answer.Planted(s.text[:support.End])
}

// isOfAnother reports whether the paragraphs of a span leave a doer out, and tell of somebody else. The checker gives
// a speech to anybody who is in the room, and takes any speaker's "I" for the narrator. It can follow a "he".
func (s section) isOfAnother(span story.Span, doer terms.Set) bool {
	around := s.around(span)
	if slices.ContainsFunc(around, func(one sentence) bool { return doer.ShareIn(one.terms) > 0 }) {
		return false
	}
	return doer[narratorTerm] || slices.ContainsFunc(around, s.narratesAName)
}
