package retell

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

const (
	fullName = `((?:(?:Mrs?|Ms|Dr)\. )?\p{Lu}\pL*(?:\s\p{Lu}\pL*)*)`
	// nameEnd keeps "Sir Piet's butler" from being taken for Sir Piet, or for "Sir".
	nameEnd = `(?:[,.;]|\s\p{Ll})`
)

var (
	// death captures whoever a line says is dead.
	death = regexp.MustCompile(fullName + `(?:['’]s (?:body|death)|(?: has| had)? die[sd]| (?:is|was|lies|has been|had been)(?: found)? (?:dead|killed|murdered))\b|` +
		`\b(?:(?:body|death|murder) of|kill(?:s|ed)|murder(?:s|ed)) ` + fullName + nameEnd)
	// speechTag captures a speaker from the words after a speech.
	speechTag = regexp.MustCompile(`[,?!][”"’']\s(?:(?:said|\p{Ll}+ed)\s` + fullName + nameEnd + `|` + fullName + `\s(?:said|\p{Ll}+ed)\b)`)
)

// withoutFalseDeaths drops the lines that kill somebody who speaks soon after. A note knows only its own section, so
// it believes a wrong report or a mistaken body. The book ends where the reader has, so this gives nothing away.
func (b Book) withoutFalseDeaths(lines []line) []line {
	// soon counts sections. Much later, the name is as likely a namesake's.
	const soon = 12
	return slices.DeleteFunc(lines, func(l line) bool {
		found := death.FindStringSubmatch(l.Text)
		if found == nil || terms.IsGrammar(strings.ToLower(found[1])) {
			return false
		}
		next := b.sections[l.section+1 : min(l.section+1+soon, len(b.sections))]
		return slices.ContainsFunc(next, func(s section) bool { return speaksIn(s.Text, found[1]+found[2]) })
	})
}

// speaksIn takes the start of a name for all of it, but not the surname, which may be an heir's.
func speaksIn(text, name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return strings.Contains(text, first) && slices.ContainsFunc(speechTag.FindAllStringSubmatch(text, -1), func(tag []string) bool {
		return strings.HasPrefix(name+" ", terms.OneLine(tag[1]+tag[2])+" ")
	})
}
