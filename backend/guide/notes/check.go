package notes

import (
	"cmp"
	"context"
	"math"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// A sentence is kept if the checker's doubt is under mostDoubt, and preferred as that nears noDoubt.
// Of 424 model-labelled sentences on two novels, 41% were false, and 21% of those under the first.
const mostDoubt, noDoubt = 0.01, 0.003

// check returns the written sentences that the section bears out, as facts, and the others as they are.
func (s section) check(ctx context.Context, checker answer.Checker, written []string) (facts []story.Fact, failed []string, err error) {
	var likely []story.Fact
	var asked []story.Statement
	for _, text := range written {
		if support, found := s.locate(text); found {
			likely = append(likely, story.Fact{Text: text, Support: support})
			asked = append(asked, story.Statement{Text: text, Passage: s.evidenceFor(terms.Tenseless(text))})
		} else {
			failed = append(failed, text)
		}
	}
	odds, err := checker.Check(ctx, asked)
	for i, p := range odds {
		if doubt := 1 - p; doubt < mostDoubt {
			likely[i].Merit = math.Cbrt(noDoubt / max(doubt, noDoubt))
			facts = append(facts, likely[i])
		} else {
			failed = append(failed, likely[i].Text)
		}
	}
	return facts, failed, err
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

// weigh lowers the merit of the facts that change nothing. The checker is seldom sure that one does,
// but its odds rank them, and their fifth root follows how often each was labelled as fit for a synopsis.
func (s section) weigh(ctx context.Context, checker answer.Checker, facts []story.Fact) error {
	asked := make([]story.Statement, len(facts))
	for i, fact := range facts {
		asked[i] = story.Statement{Text: "Something happened that has serious consequences.", Passage: cmp.Or(fact.Text, fact.Support.Of(s.text))}
	}
	odds, err := checker.Check(ctx, asked)
	for i, p := range odds {
		facts[i].Merit *= math.Pow(p, 0.2)
	}
	return err
}
