package retell

import (
	"math"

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
				claim.Text, claim.Quoted = "“"+terms.OneLine(support.Text)+"”", true
			}
			lines = append(lines, line{Claim: claim, section: i, terms: terms.Content(claim.Text), words: terms.Count(claim.Text)})
		}
	}
	weigh(lines)
	return lines
}

func weigh(lines []line) {
	counts := map[string]float64{}
	for _, l := range lines {
		for term := range l.terms {
			counts[term]++
		}
	}
	for i, l := range lines {
		for term := range l.terms {
			lines[i].worth += math.Log(counts[term]) / float64(l.words)
		}
	}
}
