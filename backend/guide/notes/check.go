package notes

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// These were set on 260 model-labelled sentences that two chat models wrote on five stories.
const (
	// leastShare is how much of a sentence's weight of words its support must hold.
	leastShare = 0.35
	// leastMargin is how sure the reader model must be that the story tells of the deed.
	leastMargin = 1.5
	// leadBytes is what it reads before the support, to learn who "he" and "she" are.
	leadBytes = 400
)

// Reader picks the words of each passage that best answer a question.
type Reader interface {
	Read(ctx context.Context, question string, passages []string) ([]story.Pick, error)
}

// check returns a written sentence as a fact, or as much of it as the section bears out.
func (s section) check(ctx context.Context, reader Reader, written string) (fact story.Fact, holds bool, err error) {
	for _, text := range shortenings(written) {
		if fact, holds, err = s.checkWhole(ctx, reader, text); holds || err != nil {
			break
		}
	}
	return fact, holds, err
}

// checkWhole starts with the words, which is quick. But a small model mostly errs with the story's own
// words, by giving a deed to the wrong person. So the reader model is then asked for each name in turn.
func (s section) checkWhole(ctx context.Context, reader Reader, text string) (fact story.Fact, holds bool, err error) {
	said, plain := parse(text)
	if !plain || len(said.beyondVerb().Without(s.terms)) > 0 {
		return fact, false, nil
	}
	support, share := s.supportFor(terms.Content(text))
	if share < leastShare || answer.Belies(text, s.text[:support.End], support.Of(s.text)) {
		return fact, false, nil
	}
	lead := s.sentences[slices.IndexFunc(s.sentences, func(one sentence) bool { return one.End > support.Start-leadBytes })]
	passages := []string{s.text[lead.Start:support.End], s.text[s.sentences[0].Start:]}
	for i, gap := range said.gaps() {
		picks, err := reader.Read(ctx, gap.question, passages)
		if err != nil {
			return fact, false, err
		}
		pick, from := picks[0], passages[0]
		if picks[1].Margin > pick.Margin {
			pick, from = picks[1], passages[1]
		}
		// A question with its gap in the middle is an odd one, so only a firm other answer counts against it.
		if firm := pick.Margin >= leastMargin; firm && s.isOther(pick.Of(from), gap.name) || !firm && i == 0 {
			return fact, false, nil
		}
	}
	return story.Fact{Text: text, Support: support, Merit: 1}, true, nil
}

// isOther reports whether the reader model's answer is not those whom a sentence names. A description
// may well be of them, and a part of a name is the name too; but Monty is no part of Monty's uncle.
func (s section) isOther(answer, named string) bool {
	picked := terms.Content(answer)
	if firstPerson.MatchString(answer) {
		picked[terms.Stem("narrator")] = true
	} else if !strings.Contains(named, " and ") && !slices.ContainsFunc(names.FindAllString(answer, -1), s.isName) {
		return false
	}
	for person := range strings.SplitSeq(named, " and ") {
		wanted := terms.Content(person)
		if isPart := person == names.FindString(person) && picked.ShareIn(wanted) == 1; wanted.ShareIn(picked) < 1 && !isPart {
			return true
		}
	}
	return false
}

// shortenings returns a sentence, and then its first clause alone, as a model embroiders most at the end.
func shortenings(text string) []string {
	if at := laterClause.FindStringIndex(text); at != nil && terms.Count(text[:at[0]]) >= 4 {
		return []string{text, strings.TrimSuffix(text[:at[0]], ",") + "."}
	}
	return []string{text}
}
