package answer

import (
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	// The checker reads about one passage for an answer, and a few for a sentence that sums up. It is not given
	// sentences from here and there, as it would take a "he" in one for whoever another names.
	answerBytes, summaryBytes = 640, 1100
	// leastOdds is low, as a true answer may rest on more than a passage says outright. Of 114 model-labelled
	// replies to the tuning questions about novels, 37 of the 47 wrong ones fall below it, and 8 of the 50 right ones.
	leastOdds = 0.03
	// sureOdds make up for a reply's having words of its own.
	sureOdds = 0.9
)

// Checker tells how likely it is that each statement follows from its passage.
type Checker interface {
	Check(ctx context.Context, statements []story.Statement) ([]float64, error)
}

// judgement is how likely it is that something follows from the sentences that come nearest to saying it.
type judgement struct {
	odds    float64
	grounds []candidate
}

// isGuess can be true of a reply whose words are all there: whoever is named near a death is not the killer.
func (j judgement) isGuess() bool { return j.odds < leastOdds }

// vouchFor gives support to an answer that lacks it only for its wording.
func (j judgement) vouchFor(answer story.Answer, question string) story.Answer {
	if !answer.Unsupported || j.odds < sureOdds || len(answer.Sentences) != 1 {
		return answer
	}
	answer.Citations, _ = cite(question, answer.Text, j.grounds)
	answer.Sentences[0].Support, answer.Unsupported = &answer.Citations[0], false
	return answer
}

// judge checks a reply against the one source that it seems to come from.
func (r reading) judge(ctx context.Context, part query.Part, reply string) (judgement, error) {
	runs := make([][]candidate, len(r.sources))
	for i := range r.sources {
		runs[i] = sentencesOf(r.sources[i : i+1])
	}
	return judged(ctx, r.Checker, statement(part, reply), groundsFor(reply, part.Search, runs, answerBytes))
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
func withoutGuesses(ctx context.Context, checker Checker, summary string, sources []story.Passage) (kept string, guesses int, err error) {
	all := [][]candidate{sentencesOf(sources)}
	for _, sentence := range pieces(summary) {
		switch j, err := judged(ctx, checker, strings.TrimSpace(sentence), groundsFor(sentence, "", all, summaryBytes)); {
		case err != nil:
			return "", 0, err
		case j.isGuess():
			guesses++
		default:
			kept += sentence
		}
	}
	return strings.TrimSpace(kept), guesses, nil
}

func judged(ctx context.Context, checker Checker, said string, grounds []candidate) (judgement, error) {
	if len(grounds) == 0 {
		return judgement{}, nil
	}
	texts := make([]string, len(grounds))
	for i, sentence := range grounds {
		texts[i] = sentence.Text
	}
	odds, err := checker.Check(ctx, []story.Statement{{Text: said, Passage: terms.OneLine(strings.Join(texts, " "))}})
	if err != nil {
		return judgement{}, err
	}
	return judgement{odds[0], grounds}, nil
}

// groundsFor returns the stretch of one run of sentences that has most of a reply's words, and then of its question's.
func groundsFor(reply, question string, runs [][]candidate, bytes int) (grounds []candidate) {
	const askedWeight = 0.3
	said, asked, least := terms.Tenseless(reply), terms.Tenseless(question), math.Inf(1)
	for _, run := range runs {
		run = slices.DeleteFunc(slices.Clone(run), func(s candidate) bool { return s.planted })
		for first := range run {
			held, end := terms.Set{}, first
			for room := bytes; end < len(run) && (end == first || len(run[end].Text) <= room); end++ {
				maps.Copy(held, terms.Tenseless(run[end].Text))
				room -= len(run[end].Text)
			}
			if missing := float64(len(said.Without(held))) + askedWeight*float64(len(asked.Without(held))); missing < least {
				grounds, least = run[first:end], missing
			}
		}
	}
	return grounds
}
