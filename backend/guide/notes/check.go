package notes

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// These were set on 290 model-labelled sentences that two chat models wrote on five stories.
const (
	// inSection is the least share of a sentence's words that its section must hold, and inSupport its support.
	inSection, inSupport = 0.74, 0.4
	// Below the reader model's margin of confirming, sentences were false as often as unchecked ones. The share falls further up to certain.
	confirming, certain = 2, 12
	// grave is the Moment of a word that the model may not bring in.
	grave = 3
	// leadBytes is what the reader model reads before the support, to learn who "he" and "she" are.
	leadBytes = 400
)

var kin = terms.Content("father mother son daughter brother sister wife husband uncle aunt nephew niece cousin grandfather grandmother grandson narrator")

// Reader picks the words of each passage that best answer a question.
type Reader interface {
	Read(ctx context.Context, question string, passages []string) ([]story.Pick, error)
}

// check returns a written sentence as a fact, or as much of it as the section bears out.
func (s section) check(ctx context.Context, reader Reader, written string) (fact story.Fact, holds bool, err error) {
	for _, text := range shortenings(written) {
		said, plain := parse(text)
		if fact, holds = s.checkWords(text); plain && holds {
			if fact.Merit, err = s.checkNames(ctx, reader, said, fact.Support); err != nil {
				break
			}
			if fact.Merit > 0 {
				return fact, true, nil
			}
		}
	}
	return story.Fact{}, false, err
}

// checkWords lets the model sum up in a word or two of its own, but not bring in a name, a kinship or a turn of the plot.
func (s section) checkWords(text string) (fact story.Fact, holds bool) {
	said := terms.Content(text)
	weighty := terms.Content(strings.Join(names.FindAllString(text[strings.Index(text, " ")+1:], -1), " "))
	for term := range said {
		weighty[term] = weighty[term] || momentOf()[term] >= grave || kin[term]
	}
	for term := range said.Without(s.terms) {
		if weighty[term] {
			return fact, false
		}
	}
	support, share := s.supportFor(said)
	holds = said.ShareIn(s.terms) >= inSection && share >= inSupport && !answer.Belies(text, s.text[:support.End], support.Of(s.text))
	return story.Fact{Text: text, Support: support}, holds
}

// checkNames asks the reader model for each name in turn, as a small model mostly errs
// with the story's own words, by giving a deed to the wrong person. It returns a merit, or 0.
func (s section) checkNames(ctx context.Context, reader Reader, said claim, support story.Span) (merit float64, err error) {
	lead := s.sentences[slices.IndexFunc(s.sentences, func(one sentence) bool { return one.End > support.Start-leadBytes })]
	passages := []string{s.text[lead.Start:support.End], s.text[s.sentences[0].Start:]}
	for i, gap := range said.gaps() {
		if i == 0 && len(terms.Content(gap.name).Without(s.terms)) > 0 {
			return 0, nil
		}
		picks, err := reader.Read(ctx, gap.question, passages)
		if err != nil {
			return 0, err
		}
		pick, from := picks[0], passages[0]
		if picks[1].Margin > pick.Margin {
			pick, from = picks[1], passages[1]
		}
		// A question with its gap in the middle is an odd one, so only a firm other answer counts against it.
		if firm := pick.Margin >= confirming; firm && s.isOther(pick.Of(from), gap.name) || i == 0 && !firm {
			return 0, nil
		}
		if i == 0 {
			merit = (2 + min(1, pick.Margin/certain)) / 3
		}
	}
	return merit, nil
}

// isOther reports whether the reader model's answer is not those whom a sentence names. A description
// may well be of them, and a part of a name is the name too; but Monty is no part of Monty's uncle.
func (s section) isOther(answer, named string) bool {
	picked := terms.Content(answer)
	if firstPerson.MatchString(answer) && s.terms[narratorTerm] {
		picked[narratorTerm] = true
	} else if !slices.ContainsFunc(names.FindAllString(answer, -1), s.isName) {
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
	said, _ := parse(text)
	if at := laterClause.FindStringIndex(said.deed); at != nil && terms.Count(said.deed[:at[0]]) >= 3 {
		return []string{text, said.subject + " " + strings.TrimSuffix(said.deed[:at[0]], ",") + "."}
	}
	return []string{text}
}
