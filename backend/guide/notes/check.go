package notes

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// These were set on 290 model-labelled sentences that two chat models wrote on five stories.
const (
	// inSection is the share of a sentence's words in its section below which it was false more often, and inSupport the least in its support.
	inSection, inSupport = 0.74, 0.3
	// follows is how sure the checker must be.
	follows = 0.9
	// grave is the Moment of a word that the model may not bring in.
	grave = 3
	// The checker reads about so many bytes around the support, to learn who "he" and "she" are. With more or none it errs more.
	bytesBefore, bytesAfter = 280, 120
)

var (
	kin = terms.Content("father mother son daughter brother sister wife husband uncle aunt nephew niece cousin grandfather grandmother grandson narrator")
	// unanchored matches a sentence that means nothing away from its neighbours, or that the model speaks as the narrator.
	unanchored = regexp.MustCompile(`^(?:He|She|It|They|His|Her|Their|Its|This|That|These|There)\b|\b(?:I|me|my|[Ww]e|our|us)\b`)
	// laterClause finds where a second clause begins.
	laterClause = regexp.MustCompile(`, (?:and|but|which|while|\p{Ll}+ing) |;| and (?:he|she|they|was|were|is) `)
)

// Checker tells how likely it is that each statement follows from its passage.
type Checker interface {
	Check(ctx context.Context, statements []story.Statement) ([]float64, error)
}

// check returns the written sentences that the section bears out, as facts, and the others as they are.
func (s section) check(ctx context.Context, checker Checker, written []string) (facts []story.Fact, failed []string, err error) {
	var likely []story.Fact
	var statements []story.Statement
	for _, text := range written {
		if fact, holds := s.checkWords(text); holds {
			likely, statements = append(likely, fact), append(statements, story.Statement{Text: text, Passage: s.around(fact.Support)})
		} else {
			failed = append(failed, text)
		}
	}
	odds, err := checker.Check(ctx, statements)
	for i, p := range odds {
		if p >= follows {
			facts = append(facts, likely[i])
		} else {
			failed = append(failed, likely[i].Text)
		}
	}
	return facts, failed, err
}

// checkWords lets the model sum up in words of its own, but not bring in a name, a kinship or a turn of the plot.
func (s section) checkWords(text string) (fact story.Fact, holds bool) {
	said := terms.Content(text)
	named := terms.Content(strings.Join(names.FindAllString(text, -1), " "))
	for term := range said.Without(s.terms) {
		if named[term] || kin[term] || momentOf()[term] >= grave {
			return fact, false
		}
	}
	support, share := s.supportFor(said)
	holds = share >= inSupport && !unanchored.MatchString(text) && !answer.Belies(text, s.text[:support.End], support.Of(s.text))
	return story.Fact{Text: text, Support: support, Merit: min(1, said.ShareIn(s.terms)/inSection)}, holds
}

// around returns a span with the sentences next to it.
func (s section) around(span story.Span) string {
	near := slices.DeleteFunc(slices.Clone(s.sentences), func(one sentence) bool {
		return one.End <= span.Start-bytesBefore || one.Start >= span.End+bytesAfter
	})
	return s.text[near[0].Start:near[len(near)-1].End]
}

// firstClauses shortens the sentences that have more than one clause, as a model embroiders most at the end.
func firstClauses(sentences []string) (shortened []string) {
	const fewestWords = 4
	for _, text := range sentences {
		if at := laterClause.FindStringIndex(text); at != nil && terms.Count(text[:at[0]]) >= fewestWords && !strings.Contains(text[:at[0]], ",") {
			shortened = append(shortened, text[:at[0]]+".")
		}
	}
	return shortened
}
