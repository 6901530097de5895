package notes

import (
	"cmp"
	"context"
	"math"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// weigh lowers the merit of the facts that change nothing, and of those that few of the replies mention.
// The checker is seldom sure that one has consequences, but its odds rank them. Both weights
// follow how often a sentence was labelled as fit for a synopsis.
func (s section) weigh(ctx context.Context, checker answer.Checker, facts []story.Fact, replies []string) error {
	const ofConsequence, ofAgreement = 0.2, 2.5
	asked := make([]story.Statement, len(facts))
	for i, fact := range facts {
		asked[i] = story.Statement{Text: "Something happened that has serious consequences.", Passage: cmp.Or(fact.Text, fact.Support.Of(s.text))}
	}
	odds, err := checker.Check(ctx, asked)
	for i, p := range odds {
		facts[i].Merit *= math.Pow(p, ofConsequence) * math.Exp(ofAgreement*(agreement(asked[i].Passage, replies)-1))
	}
	return err
}

// agreement returns the share of a sentence's terms that a reply holds, on average.
func agreement(sentence string, replies []string) (share float64) {
	said := terms.Tenseless(sentence)
	for _, reply := range replies {
		share += said.ShareIn(terms.Tenseless(reply)) / float64(len(replies))
	}
	return share
}
