package retell

import (
	"math"
	"slices"
	"strings"

	"storyshelf/backend/guide/notes"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// line is a sentence of a note, ready to be chosen.
type line struct {
	story.Claim
	section int
	terms   terms.Set
	words   int
	worth   float64
}

// lines returns every sentence of the book, in order, weighed against the others.
func (b Book) lines() (lines []line) {
	for i, s := range b.sections {
		for _, fact := range s.note.Facts {
			support := s.Passage
			support.Span, support.Text = story.Span{Start: s.Start + fact.Support.Start, End: s.Start + fact.Support.End}, fact.Support.Of(s.Text)
			claim := story.Claim{Text: fact.Text, Support: &support}
			if fact.Text == "" {
				claim.Text, claim.Quoted = "“"+strings.Trim(terms.OneLine(support.Text), `"“”`)+"”", true
			}
			lines = append(lines, line{Claim: claim, section: i, terms: terms.Content(claim.Text), words: terms.Count(claim.Text), worth: fact.Merit})
		}
	}
	weigh(lines)
	return lines
}

// weigh favours short lines that turn the plot, and are about what the other lines keep coming back to.
func weigh(lines []line) {
	const usualWords = 12
	counts, most := map[string]float64{}, 2.0
	for _, l := range lines {
		for term := range l.terms {
			counts[term]++
			most = max(most, counts[term])
		}
	}
	for i, l := range lines {
		central := []float64{0, 0, 0}
		for term := range l.terms {
			central = append(central, math.Log(counts[term])/math.Log(most))
		}
		slices.Sort(central)
		top := central[len(central)-3:]
		lines[i].worth *= notes.Moment(l.Text) * (0.25 + top[0] + top[1] + top[2]) / math.Sqrt(max(1, float64(l.words)/usualWords))
	}
}
