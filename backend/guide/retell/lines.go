package retell

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/guide/notes"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// dangling matches a pronoun that comes too early in its sentence to stand for anything in it.
var dangling = regexp.MustCompile(`^(?:\S+ ){1,4}(?:him|them|they|it|another one)\b`)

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
				claim.Text, claim.Quoted = terms.Quoted(support.Text), true
			}
			lines = append(lines, line{Claim: claim, section: i, terms: terms.Content(claim.Text), words: terms.Count(claim.Text), worth: fact.Merit})
		}
	}
	lines = b.withoutFalseDeaths(lines)
	weigh(lines)
	return lines
}

// weigh favours short lines that stand alone, turn the plot, name those whom the other lines keep naming, tell what later ones come back to, or are in the last fifth.
func weigh(lines []line) {
	const usualWords, nameless, ending = 14, 0.3, 1.4
	counts, most := map[string]float64{}, 2.0
	for _, l := range lines {
		for _, name := range namesIn(l.Text) {
			counts[name]++
			most = max(most, counts[name])
		}
	}
	echoes := indexOf(lines).echoes()
	for i, l := range lines {
		fame := []float64{0, 0}
		for _, name := range namesIn(l.Text) {
			fame = append(fame, math.Log(counts[name])/math.Log(most))
		}
		slices.Sort(fame)
		if 5*l.section >= 4*(lines[len(lines)-1].section+1) {
			lines[i].worth *= ending
		}
		if dangling.MatchString(l.Text) {
			lines[i].worth /= 2
		}
		lines[i].worth *= notes.Moment(l.Text) * (nameless + fame[len(fame)-1] + fame[len(fame)-2]/2) * (0.5 + echoes[i]) / math.Sqrt(max(1, float64(l.words)/usualWords))
	}
}

// namesIn returns each capitalised word once. One that only begins a sentence seldom recurs, and so does no harm.
func namesIn(text string) (names []string) {
	for span := range terms.Spans(text) {
		word := text[span.Start:span.End]
		isName := strings.ToLower(word) != word && !terms.IsGrammar(strings.ToLower(word)) || word == "narrator"
		if isName && !slices.Contains(names, word) {
			names = append(names, word)
		}
	}
	return names
}
