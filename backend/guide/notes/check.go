package notes

import (
	"context"
	"math"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// A sentence is looked at again if the checker is this sure of it. Of those below, nearly half are false.
const leastBelief = 0.99

// A sentence is kept if its odds of being true reach leastOdds, and preferred as they near goodOdds. A higher bar loses the plot,
// which is told in the model's own words and so is never sure.
const leastOdds, goodOdds = 2.5, 10

// check returns the written sentences that the section bears out, as facts, and the others as they are.
func (s section) check(ctx context.Context, checker answer.Checker, written []string) (facts []story.Fact, failed []string, err error) {
	for _, text := range written {
		fact, odds := story.Fact{Text: text}, 0.0
		if support, found := s.locate(text); found {
			fact.Support = support
			if odds, err = s.oddsOf(ctx, checker, fact); err != nil {
				return nil, nil, err
			}
		}
		if odds < leastOdds {
			failed = append(failed, text)
			continue
		}
		fact.Merit = math.Sqrt(min(1, odds/goodOdds))
		facts = append(facts, fact)
	}
	return facts, failed, nil
}

// oddsOf estimates the odds that a sentence is true. A fifth of those that the checker passes are false, but fewer where
// the few sentences that a fact opens bear it out alone, and hold its words. The weights are a logistic fit to 590 model-labelled sentences.
func (s section) oddsOf(ctx context.Context, checker answer.Checker, fact story.Fact) (float64, error) {
	const base, ofWide, ofNear, ofOwnWord = -0.63, 0.41, 0.08, -0.11
	said, support := terms.Tenseless(fact.Text), terms.OneLine(fact.Support.Of(s.text))
	wide, err := checker.Check(ctx, []story.Statement{{Text: fact.Text, Passage: s.evidenceFor(said)}})
	if err != nil || wide[0] < leastBelief {
		return 0, err
	}
	near, err := checker.Check(ctx, []story.Statement{{Text: fact.Text, Passage: support}})
	if err != nil {
		return 0, err
	}
	ownWords := float64(len(said.Without(terms.Tenseless(support))))
	return math.Exp(base + ofWide*logit(wide[0]) + ofNear*logit(near[0]) + ofOwnWord*ownWords), nil
}

func logit(p float64) float64 {
	const least = 1e-6
	return math.Log(max(p, least) / max(1-p, least))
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
