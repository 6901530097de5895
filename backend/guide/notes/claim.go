package notes

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

const (
	narratorTerm = "narrat"
	nameWord     = `\p{Lu}[\pL'’-]*\.?`
	name         = `(?:[Tt]he narrator(?:['’]s)?|` + nameWord + `(?: (?:of |the |von |van |de )?` + nameWord + `)*)`
)

var (
	names = regexp.MustCompile(name)
	// finite matches the verbs that can be told by their looks, and joiner the words that go on with a subject.
	finite      = regexp.MustCompile(`^(?:was|were|is|are|had|has|have|did|could|would|fell|came|went|took|saw|found|met|gave|made|left|sent|told|broke|stood|ran|rode|\p{Ll}{2,}ed)$`)
	joiner      = regexp.MustCompile(`^(?:and|of|the|von|van|de|from|in|with)$`)
	firstPerson = regexp.MustCompile(`\b(?:I|me|[Mm]y|[Ww]e|us)\b`)
	// laterClause finds where a second clause begins.
	laterClause = regexp.MustCompile(`, (?:an?|and|but|which|while|\p{Ll}+ing) |;| and (?:he|she|they|was|were|is) `)
	// unanchored matches a sentence that means nothing away from its neighbours, or that the model speaks as the narrator.
	unanchored = regexp.MustCompile(`^(?:He|She|It|They|His|Her|Their|Its|This|That|These|There)\b|\b(?:I|me|my|[Ww]e|our|us)\b`)
	narrator   = regexp.MustCompile(`(?i)\bthe narrator(['’]s)?`)
	possessive = regexp.MustCompile(`['’]s?$`)
)

// claim is a written sentence, cut before its verb.
type claim struct{ subject, deed string }

// parse reports false for a sentence that is not plain enough to be checked.
func parse(text string) (claim, bool) {
	words := strings.Fields(strings.TrimSuffix(text, "."))
	aside := false
	for i := 1; i < len(words) && !unanchored.MatchString(text); i++ {
		before, word := words[i-1], words[i]
		closes := aside && strings.HasSuffix(before, ",")
		if strings.HasSuffix(before, ",") {
			aside = !aside
		}
		afterName := (before == "narrator" || terms.Capitalised(before) == before && !terms.IsStopWord(strings.ToLower(before))) && !possessive.MatchString(before)
		if !aside && (finite.MatchString(word) || (closes || afterName) && terms.Capitalised(word) != word && !joiner.MatchString(word)) {
			return claim{strings.Join(words[:i], " "), strings.Join(words[i:], " ")}, true
		}
	}
	return claim{}, false
}

// gap is a claim as a question, with one of its names left out.
type gap struct{ question, name string }

// gaps leaves out the subject first, and then each other name.
func (c claim) gaps() []gap {
	inFirstPerson := func(text string) string {
		return narrator.ReplaceAllStringFunc(text, func(found string) string {
			if possessive.MatchString(found) {
				return "my"
			}
			return "me"
		})
	}
	head, _, _ := strings.Cut(c.subject, ",")
	gaps := []gap{{inFirstPerson("Who " + c.deed + "?"), head}}
	for _, at := range names.FindAllStringIndex(c.deed, -1) {
		found, who := c.deed[at[0]:at[1]], "whom"
		if possessive.MatchString(found) {
			who = "whose"
		}
		gaps = append(gaps, gap{inFirstPerson(head + " " + c.deed[:at[0]] + who + c.deed[at[1]:] + "?"), found})
	}
	return gaps
}
