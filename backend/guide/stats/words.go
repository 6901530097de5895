package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// prose is a run of a text's words, each known by a number so that it is cheap to compare.
type prose struct {
	text  string
	words []word
	known map[string]lexeme // by split.Word's Key
}

type lexeme struct {
	id int32 // from 1
	// owner is the id of "Henry" for "Henry's", and otherwise the word's own.
	owner int32
	// telling is unset for a stop word.
	telling bool
}

type word struct {
	story.Span
	lexeme
	// follows is set when no punctuation parts it from the word before.
	follows bool
}

func newProse(text string) *prose { return &prose{text: text, known: map[string]lexeme{}} }

// read adds a stretch of the text, and returns that stretch alone.
func (p *prose) read(span story.Span) prose {
	first := len(p.words)
	for w := range split.Words(span.Of(p.text)) {
		p.words = append(p.words, word{
			Span:   story.Span{Start: span.Start + w.Start, End: span.Start + w.End},
			lexeme: p.lexemeOf(w.Key), follows: w.Pause == "" && len(p.words) > first,
		})
	}
	return prose{text: p.text, words: p.words[first:]}
}

func (p *prose) lexemeOf(key string) lexeme {
	known, met := p.known[key]
	if met {
		return known
	}
	// "Chapter" is repeated by the headings, and not by the writer.
	known.telling = len(key) > 1 && key != "chapter" && !terms.IsGrammar(key)
	if owner, possessive := strings.CutSuffix(key, "'s"); possessive {
		known.owner = p.lexemeOf(owner).id
	}
	known.id = int32(len(p.known) + 1)
	known.owner = cmp.Or(known.owner, known.id)
	p.known[key] = known
	return known
}

// repeat is some words that stand in several places.
type repeat struct {
	starts []int // in prose.words, in order
	length int
}

// commonest returns the most repeated runs of words. runTo gives the length of the run that ends at a word, or 0.
func (p prose) commonest(most int, runTo func(last int) int) []repeat {
	type chain struct{ last, count, length int32 }
	chains := map[[seedWords]int32]chain{}
	// A chain through this takes far less memory than a list for each run.
	earlier := make([]int32, len(p.words))
	for last := range p.words {
		length := runTo(last)
		if length == 0 {
			continue
		}
		var key [seedWords]int32
		for i, w := range p.words[last+1-length : last+1] {
			key[i] = w.id
		}
		if c := chains[key]; c.count == 0 || int(c.last)+length <= last {
			earlier[last], chains[key] = c.last, chain{int32(last), c.count + 1, int32(length)}
		}
	}
	repeated := slices.DeleteFunc(slices.Collect(maps.Values(chains)), func(c chain) bool { return c.count < 2 })
	slices.SortFunc(repeated, func(a, b chain) int { return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.last, b.last)) })
	repeats := make([]repeat, min(most, len(repeated)))
	for i := range repeats {
		c := repeated[i]
		repeats[i] = repeat{starts: make([]int, c.count), length: int(c.length)}
		for n, last := c.count-1, c.last; n >= 0; n, last = n-1, earlier[last] {
			repeats[i].starts[n] = int(last - c.length + 1)
		}
	}
	return repeats
}

func (p prose) repeatedWords(most int) []story.Tally {
	return p.tallies(p.commonest(most, func(last int) int {
		if p.words[last].telling {
			return 1
		}
		return 0
	}))
}

func (p prose) tallies(repeats []repeat) []story.Tally {
	tallies := make([]story.Tally, len(repeats))
	for i, r := range repeats {
		// Lower case sorts last, so a capital is kept only if every place has it.
		var written string
		for _, start := range r.starts {
			written = max(written, p.text[p.words[start].Start:p.words[start+r.length-1].End])
		}
		tallies[i] = story.Tally{Text: terms.OneLine(written), Count: len(r.starts)}
	}
	return tallies
}

// spokenWords counts the words of speech.
func spokenWords(text string) (words int) {
	for _, speech := range split.Speeches(text) {
		words += terms.Count(speech.Of(text))
	}
	return words
}
