package evidence

import (
	"math"
	"regexp"
	"slices"
	"sort"
	"strings"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// meaningDepth is how many windows the search by meaning ranks.
const meaningDepth = 100

// How far from a window a word still counts, in bytes: a paragraph, and a scene.
const (
	nearby = 400
	scene  = 2500
)

// outcomes are the words in which stories tell what became of somebody.
const outcomes = `die dying dead death kill slain slew perish drown murder corpse body grave bury funeral lifeless
	marry marriage wedding wife husband escape arrest prison survive alive recover forever`

// skim has, for each clue that needs no model, its strength in every window of a book.
type skim struct {
	book    *concordance.Book
	part    query.Part
	columns map[Clue][]float64
}

// newSkim takes the passages that are nearest in meaning to the question, and to its event. They may be from any book.
func newSkim(book *concordance.Book, part query.Part, near, nearEvent []story.Passage) skim {
	s := skim{book: book, part: part, columns: map[Clue][]float64{}}
	s.addMeaning("meaning", near)
	s.addMeaning("event", nearEvent)
	s.addWords()
	s.addPeople()
	for i, window := range book.Windows {
		along := float64(window.End) / float64(len(book.Text))
		s.raise("early", i, math.Pow(1-along, 8))
		s.raise("ending", i, math.Pow(along, 8))
		s.raise("length", i, math.Log1p(float64(len(window.Text))/300))
		if part.OfEnd || part.OfFate {
			s.raise("late", i, math.Pow(along, 4))
		}
	}
	return s
}

// raise makes a clue at least so strong in a window.
func (s skim) raise(clue Clue, window int, strength float64) {
	column := s.column(clue)
	column[window] = max(column[window], strength)
}

func (s skim) column(clue Clue) []float64 {
	if s.columns[clue] == nil {
		s.columns[clue] = make([]float64, len(s.book.Windows))
	}
	return s.columns[clue]
}

// around returns the range of windows that come within so many bytes of a place.
func (s skim) around(place story.Span, reach int) (from, to int) {
	windows := s.book.Windows
	from = sort.Search(len(windows), func(i int) bool { return windows[i].End+reach > place.Start })
	to = sort.Search(len(windows), func(i int) bool { return windows[i].Start-reach >= place.End })
	return from, to
}

func (s skim) raiseAround(clue Clue, place story.Span, reach int, strength float64) {
	for i, to := s.around(place, reach); i < to; i++ {
		s.raise(clue, i, strength)
	}
}

// addMeaning goes by rank alone, as each embedder has a scale of its own.
func (s skim) addMeaning(clue Clue, near []story.Passage) {
	inScene := s.column(clue + " in the scene")
	for rank, passage := range near {
		if passage.StoryID != s.book.ID {
			continue
		}
		strength := 1 - math.Log1p(float64(rank))/math.Log1p(meaningDepth)
		for i, to := s.around(passage.Span, scene); i < to; i++ {
			inScene[i] += strength / 4
			switch window := s.book.Windows[i]; {
			case window.Start == passage.Start:
				s.raise(clue, i, strength)
			case window.Start > passage.Start && window.Start < passage.End+nearby:
				s.raise(clue+" before", i, strength)
			case window.Start < passage.Start && window.End+nearby > passage.Start:
				s.raise(clue+" after", i, strength)
			}
		}
	}
	for i, sum := range inScene {
		inScene[i] = math.Log1p(sum)
	}
}

// addWords gives each window its share of the question's words, by BM25 with this book's own counts.
func (s skim) addWords() {
	var (
		places [][]story.Span
		total  float64
	)
	rest := s.part.Search
	for _, name := range s.part.Names {
		places, rest = append(places, s.book.Mentions(name)), strings.Replace(rest, name, "", 1)
	}
	for _, word := range terms.ContentWords(rest) {
		places = append(places, s.book.Places(word))
	}
	rarity := func(uses []story.Span) float64 {
		return math.Log1p(float64(len(s.book.Windows)) / float64(len(uses)+1))
	}
	for _, uses := range places {
		total += rarity(uses)
	}
	for clue, reach := range map[Clue]int{"words": 0, "words nearby": nearby, "words in the scene": scene} {
		for _, uses := range places {
			for i, count := range s.count(uses, reach) {
				s.column(clue)[i] += 2 * count / (count + 1) * rarity(uses) / total
			}
		}
	}
	for _, uses := range places {
		if len(uses) > 0 {
			s.raiseAround("first use", uses[0], 0, rarity(uses)/total)
		}
	}
}

// count tells how many of some places come within reach of each window.
func (s skim) count(places []story.Span, reach int) []float64 {
	counts := make([]float64, len(s.book.Windows))
	for _, place := range places {
		for i, to := s.around(place, reach); i < to; i++ {
			counts[i]++
		}
	}
	return counts
}

// addPeople marks where the question's subject is introduced, and where it is last seen.
func (s skim) addPeople() {
	for _, name := range s.part.Names {
		for i, count := range s.count(s.book.Mentions(name), nearby/2) {
			s.column("names")[i] += min(count, 1) / float64(len(s.part.Names))
		}
	}
	if s.part.Subject == "" {
		return
	}
	mentions := s.book.Mentions(s.part.Subject)
	for nth, mention := range mentions {
		switch {
		case s.part.Kind == query.Who:
			s.raiseAround("introduces", mention, 0, 1/math.Sqrt(float64(1+nth)))
			s.raiseAround("introduces nearby", mention, nearby/2, 1/float64(1+nth))
			s.raiseAround("describes", mention, 0, describes(s.book.Text, mention))
		case s.part.OfFate:
			s.raiseAround("last seen", mention, nearby/2, 1/math.Sqrt(float64(len(mentions)-nth)))
		case describes(s.book.Text, mention) > 0:
			s.raiseAround("describes in passing", mention, 0, 1)
		}
	}
	if s.part.OfFate {
		var told []story.Span
		for word := range strings.FieldsSeq(outcomes) {
			told = slices.Concat(told, s.book.Places(word))
		}
		present := s.count(mentions, nearby/4)
		for i, count := range s.count(told, 0) {
			s.raise("outcome", i, min(present[i], 1)*count/(count+1))
		}
	}
}

const article = `(a|an|the|his|her|their|my|our|your|one of)`

var (
	// saysAfter matches "…, the butler" and "… was a monk"; saysBefore "a man named …" and "her brother, …".
	saysAfter  = regexp.MustCompile(`^((,|—|--) ?(` + article + `|who (was|is|had))|,? (was|is|had been) ` + article + `) `)
	saysBefore = regexp.MustCompile(`(named|called|name (was|is|of)|\b` + article + ` ([a-z'’-]+ ){0,2}[a-z-]+,|\b(his|her|my|our|your|their) ([a-z-]+ )?[a-z-]+) $`)
)

// describes tells how plainly the words around a name say who it is.
func describes(text string, name story.Span) (strength float64) {
	const reach = 40
	if saysAfter.MatchString(text[name.End:min(name.End+reach, len(text))]) {
		strength += 0.6
	}
	if saysBefore.MatchString(text[max(0, name.Start-reach):name.Start]) {
		strength += 0.4
	}
	return strength
}
