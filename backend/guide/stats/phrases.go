package stats

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
)

const (
	// seedWords is the most words that a phrase is found by, and phraseWords the most that it then grows to.
	seedWords   = 4
	phraseWords = 24
	// seedsEach leaves enough phrases when several seeds grow into the same one.
	seedsEach = 12
)

// repeatedPhrases lists none that is part of another in the list, and none that crosses punctuation.
func (p prose) repeatedPhrases(most int) []story.Tally {
	var listed []repeat
	for _, seed := range p.commonest(most*seedsEach, p.seedTo) {
		phrase := p.grown(seed)
		// Of two that nest, the longer stays if it accounts for most of the shorter's uses.
		beaten := func(other repeat) bool {
			return p.holds(other, phrase) || p.holds(phrase, other) && 2*len(phrase.starts) <= len(other.starts)
		}
		if !slices.ContainsFunc(listed, beaten) {
			listed = append(slices.DeleteFunc(listed, func(other repeat) bool { return p.holds(phrase, other) }), phrase)
		}
	}
	return p.tallies(listed[:min(most, len(listed))])
}

// seedTo measures the shortest run that ends at a word and is worth calling a phrase: it has two telling words,
// as "cup of tea" has, or is as long as "at the same time". "Of the moor" is neither.
func (p prose) seedTo(last int) int {
	if !p.words[last].telling {
		return 0
	}
	for first := last - 1; p.words[first+1].follows && last-first < seedWords; first-- {
		length := last - first + 1
		spaced := strings.ContainsAny(p.text[p.words[first].End:p.words[last].Start], " \n") // unlike "absent-minded"
		if spaced && (p.words[first].telling || length == seedWords) {
			return length
		}
	}
	return 0
}

// grown takes in the words that stand before and after a phrase in every one of its places.
func (p prose) grown(r repeat) repeat {
	room := phraseWords
	for i := 1; i < len(r.starts); i++ {
		room = min(room, r.starts[i]-r.starts[i-1]) // so that no two places overlap
	}
	for r.length < room && p.allGoOn(r, 0) && p.allAgree(r, -1) {
		r.length++
		for i := range r.starts {
			r.starts[i]--
		}
	}
	for length := r.length; length < room && p.allGoOn(r, length) && p.allAgree(r, length); length++ {
		// "The old man and the" is no better than "the old man".
		if next := r.starts[0] + length; p.words[next].telling || !p.goesOn(next+1) {
			r.length = length + 1
		}
	}
	return r
}

func (p prose) goesOn(at int) bool { return at < len(p.words) && p.words[at].follows }

func (p prose) allGoOn(r repeat, offset int) bool {
	return !slices.ContainsFunc(r.starts, func(start int) bool { return !p.goesOn(start + offset) })
}

func (p prose) allAgree(r repeat, offset int) bool {
	return !slices.ContainsFunc(r.starts, func(start int) bool { return p.words[start+offset].id != p.words[r.starts[0]+offset].id })
}

// holds reports whether one phrase has all of another in it.
func (p prose) holds(whole, part repeat) bool {
	wanted := p.words[part.starts[0]:][:part.length]
	for offset := 0; offset+part.length <= whole.length; offset++ {
		if slices.EqualFunc(p.words[whole.starts[0]+offset:][:part.length], wanted, func(a, b word) bool { return a.owner == b.owner }) {
			return true
		}
	}
	return false
}
