package retell

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const deedWords = 220

// Deeds tells what each of some people has done, and what has been done to them.
func (b Book) Deeds(people []story.Person) [][]story.Claim {
	type name struct {
		words  string
		person int
	}
	var names []name
	for i, person := range people {
		for _, spelling := range append([]string{person.Name}, person.Aliases...) {
			names = append(names, name{spaced(spelling), i})
		}
	}
	// The longest first, so that “Abbot Otto” is not taken for Otto too.
	slices.SortStableFunc(names, func(a, b name) int { return len(b.words) - len(a.words) })
	about := make([][]line, len(people))
	for _, l := range b.lines() {
		rest, named := spaced(l.Text), map[int]bool{}
		for _, n := range names {
			if strings.Contains(rest, n.words) {
				rest, named[n.person] = strings.ReplaceAll(rest, n.words, " - "), true
			}
		}
		for person := range named {
			about[person] = append(about[person], l)
		}
	}
	deeds := make([][]story.Claim, len(people))
	for i, lines := range about {
		deeds[i] = claims(choose(lines, deedWords))
	}
	return deeds
}

// spaced keeps the capitals, which tell Rose from "she rose", but not that of a "The" which begins a sentence.
func spaced(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !terms.InWord(r) })
	return strings.ReplaceAll(" "+strings.Join(words, " ")+" ", " The ", " the ")
}
