package answer

import (
	"context"
	"regexp"
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	// The checker is given about one passage, or so much of sentences from several. With more, it is unsure of everything.
	passageBytes, gatheredBytes = 640, 1100
	// leastOdds is low, as a true answer may rest on more than the passages say outright. Of the model-labelled
	// replies to the tuning questions about novels, three in four wrong ones fall below it, and one in six right ones.
	leastOdds = 0.1
	// sureOdds make up for a reply's having words of its own.
	sureOdds = 0.9
)

var leansBack = regexp.MustCompile(`^(?:He|She|They|His|Her|Their)\b`)

// Checker tells how likely it is that each statement follows from its passage.
type Checker interface {
	Check(ctx context.Context, statements []story.Statement) ([]float64, error)
}

// judgement is how likely it is that something follows from the sources.
type judgement struct {
	odds float64
	// grounds are set if one passage gave those odds.
	grounds []candidate
}

// isGuess can be true of a reply whose words are all there: whoever is named near a death is not the killer.
func (j judgement) isGuess() bool { return j.odds < leastOdds }

// vouchFor gives support to an answer that lacks it only for its wording.
func (j judgement) vouchFor(answer story.Answer, question string) story.Answer {
	if !answer.Unsupported || j.odds < sureOdds || len(j.grounds) == 0 || len(answer.Sentences) != 1 {
		return answer
	}
	answer.Citations, _ = cite(question, answer.Text, j.grounds)
	answer.Sentences[0].Support, answer.Unsupported = &answer.Citations[0], false
	return answer
}

// judge checks a reply against the passage that it seems to come from, and failing that against all that bears on it.
func (r reading) judge(ctx context.Context, part query.Part, reply string) (judgement, error) {
	said, grounds := statement(part, reply), nearestStretch(r.sources, reply, part.Search)
	texts := make([]string, len(grounds))
	for i, sentence := range grounds {
		texts[i] = sentence.Text
	}
	odds, err := OddsOf(ctx, r.Checker, said, strings.Join(texts, " "))
	// Among sentences from here and there, the checker takes a "he" for whoever is named, and so mixes people up.
	if err != nil || odds >= leastOdds || part.Kind == query.Who {
		return judgement{odds, grounds}, err
	}
	odds, err = OddsOf(ctx, r.Checker, said, gathered(r.sources, said))
	return judgement{odds: odds}, err
}

// statement returns what a reply claims. The checker is stricter with a plain statement, where one is easily made.
func statement(part query.Part, reply string) string {
	question := terms.Capitalised(strings.TrimRight(part.Search, "?"))
	switch {
	case part.Kind == query.Who:
		return reply
	case asksForDoer(question):
		return strings.TrimSuffix(reply, ".") + strings.TrimPrefix(question, "Who") + "."
	}
	return question + "? " + reply
}

// withoutGuesses returns the sentences of a summary that its sources give ground for, and counts the others.
// A "he" goes with the sentence that said who that is.
func withoutGuesses(ctx context.Context, checker Checker, summary string, sources []story.Passage) (kept string, guesses int, err error) {
	dropped := false
	for _, sentence := range pieces(summary) {
		if !dropped || !leansBack.MatchString(sentence) {
			odds, err := OddsOf(ctx, checker, strings.TrimSpace(sentence), gathered(sources, sentence))
			if err != nil {
				return "", 0, err
			}
			dropped = odds < leastOdds
		}
		if dropped {
			guesses++
		} else {
			kept += sentence
		}
	}
	return strings.TrimSpace(kept), guesses, nil
}

// OddsOf tells how likely it is that one statement follows from a passage.
func OddsOf(ctx context.Context, checker Checker, said, passage string) (float64, error) {
	odds, err := checker.Check(ctx, []story.Statement{{Text: said, Passage: terms.OneLine(passage)}})
	if err != nil {
		return 0, err
	}
	return odds[0], nil
}
