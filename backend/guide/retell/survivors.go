package retell

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

const fullName = `((?:(?:Mrs?|Ms|Dr)\. )?\p{Lu}\pL*(?:\s\p{Lu}\pL*)*)`

var (
	// death captures whoever a line says is dead.
	death = regexp.MustCompile(fullName + `(?:['’]s (?:body|death|murder)| die[sd]| (?:is|was|lies|has|had)(?: been| found)* (?:dead|died|killed|murdered))\b|` +
		`\b(?:(?:body|death|murder) of|kill(?:s|ed)|murder(?:s|ed)) ` + fullName + `(?:[ ,.]|$)`)
	// speechTag captures a speaker from the words after a speech.
	speechTag = regexp.MustCompile(`^[”"’']\s(?:(?:said|\p{Ll}+ed)\s` + fullName + `[,.;\s]|` + fullName + `\s(?:said|\p{Ll}+ed)\b)`)
)

// withoutFalseDeaths drops the lines that kill somebody who speaks later. A note knows only its own section, so
// it believes a wrong report or a mistaken body. The book ends where the reader has, so this gives nothing away.
func (b Book) withoutFalseDeaths(lines []line) []line {
	lastHeard := b.lastHeard()
	return slices.DeleteFunc(lines, func(l line) bool {
		found := death.FindStringSubmatch(l.Text)
		if found == nil {
			return false
		}
		// A surname alone may be an heir's, so only the start of a name stands for it.
		words := strings.Fields(found[1] + found[2])
		for count := range words {
			if lastHeard[strings.Join(words[:count+1], " ")] > l.section {
				return true
			}
		}
		return false
	})
}

// lastHeard returns, for each name, the last section that gives it a speech.
func (b Book) lastHeard() map[string]int {
	last := map[string]int{}
	for i, s := range b.sections {
		for at, r := range s.Text {
			if r != ',' && r != '?' && r != '!' {
				continue
			}
			if found := speechTag.FindStringSubmatch(s.Text[at+1:]); found != nil {
				last[terms.OneLine(found[1]+found[2])] = i
			}
		}
	}
	return last
}
