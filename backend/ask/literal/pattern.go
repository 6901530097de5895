package literal

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// pattern is a word or a phrase to look for.
type pattern struct {
	said  string // as it was typed, less any article and outer punctuation
	words []split.Word
	forms terms.Set // of the last word
	exact bool
}

func newPattern(typed string, exact bool) (p pattern, hasWords bool) {
	p = pattern{words: slices.Collect(split.Words(typed)), exact: exact}
	if len(p.words) == 0 {
		return p, false
	}
	if !exact && len(p.words) > 1 && slices.Contains([]string{"the", "a", "an"}, p.words[0].Key) && typed[p.words[0].End] == ' ' {
		p.words = p.words[1:]
	}
	last := p.words[len(p.words)-1]
	p.said, p.forms = terms.OneLine(typed[p.words[0].Start:last.End]), formsOf(last.Key)
	return p, true
}

func keyOf(run []split.Word) string {
	parts := []string{run[0].Key}
	for _, word := range run[1:] {
		parts = append(parts, word.Pause, word.Key)
	}
	return strings.Join(parts, " ")
}

// hit is a place that a pattern matches.
type hit struct {
	story.Span
	key string // the same for each printing of one form
	// loose is set where some would count it and some would not: other punctuation, or "Holmes's" for exactly "Holmes".
	loose bool
}

// hits yields the places that match, in order. Those that are not loose never overlap.
func (p pattern) hits(text string) iter.Seq[hit] {
	return p.scan(text, func(i int, key string) bool {
		wanted := p.words[i].Key
		switch {
		case key == wanted:
			return true
		case i < len(p.words)-1:
			return false
		case p.exact:
			return withoutClitic(key) == wanted
		}
		return p.forms[withoutClitic(key)]
	})
}

// nearHits yields the places that a slip or two, or another form of the last word, would have matched.
func (p pattern) nearHits(text string) iter.Seq[hit] {
	return p.scan(text, func(i int, key string) bool {
		wanted := p.words[i].Key
		// One slip turns most words of three letters into others.
		allowed := min(utf8.RuneCountInString(wanted)/4, 2)
		return i == len(p.words)-1 && p.forms[key] ||
			max(len(key)-len(wanted), len(wanted)-len(key)) <= allowed && terms.Slips(key, wanted, allowed) <= allowed
	})
}

// scan finds the runs of words in which each fits its place in the pattern.
func (p pattern) scan(text string, fits func(i int, key string) bool) iter.Seq[hit] {
	return func(yield func(hit) bool) {
		last := len(p.words) - 1
		run := make([]split.Word, len(p.words))
		fresh := 0 // words since the last place that counted
		for word := range split.Words(text) {
			copy(run, run[1:])
			run[last] = word
			if fresh++; fresh <= last || !fits(last, word.Key) {
				continue
			}
			found, matches := p.match(run, fits)
			if !matches {
				continue
			}
			if !yield(found) {
				return
			}
			if !found.loose {
				fresh = 0
			}
		}
	}
}

func (p pattern) match(run []split.Word, fits func(i int, key string) bool) (found hit, matches bool) {
	last := len(run) - 1
	for i := range last {
		pause, wanted := run[i+1].Pause, p.words[i+1].Pause
		if !fits(i, run[i].Key) || pause != wanted && strings.ContainsAny(pause, ".!?\n") {
			return found, false
		}
		found.loose = found.loose || pause != wanted
	}
	found.Span, found.key = story.Span{Start: run[0].Start, End: run[last].End}, keyOf(run)
	found.loose = found.loose || p.exact && run[last].Key != p.words[last].Key
	return found, true
}

// withoutClitic drops a possessive, or a verb that leans on the word as in "Holmes'll".
func withoutClitic(key string) string {
	if at := strings.LastIndexByte(key, '\''); at > 0 && slices.Contains([]string{"s", "d", "ll", "ve", "re", "m"}, key[at+1:]) {
		return key[:at]
	}
	return key
}
