package wording

import (
	"bytes"
	_ "embed"
	"encoding/gob"
	"slices"
	"strings"
	"sync"

	"storyshelf/backend/internal/linear"
	"storyshelf/backend/internal/terms"
)

//go:embed model.gob
var storedModel []byte

// model is all that was learned from the examples.
type model struct {
	// Digest is that of the examples.
	Digest                   []byte
	Words                    []entry // sorted
	Router, Follower, Tagger linear.Model
}

// entry is a word of the examples.
type entry struct {
	Word  string
	Count int
	// Asks has a bit for each of the router's classes in which the word sets no condition.
	Asks uint64
	// Denies is set if it can be the "not" of a name.
	Denies bool
}

var fitted = sync.OnceValue(func() (m model) {
	if err := gob.NewDecoder(bytes.NewReader(storedModel)).Decode(&m); err != nil {
		panic(err) // It is part of the program.
	}
	return m
})

func (m model) place(word string) (int, bool) {
	return slices.BinarySearchFunc(m.Words, word, func(e entry, word string) int { return strings.Compare(e.Word, word) })
}

func (m model) entry(word string) entry {
	if at, known := m.place(word); known {
		return m.Words[at]
	}
	return entry{}
}

// isCommon reports whether words are part of too many requests to be taken for a name on their own.
func (m model) isCommon(words ...string) bool {
	const often = 12 // examples
	return !slices.ContainsFunc(words, func(word string) bool { return m.entry(word).Count < often && !terms.IsStopWord(word) })
}

// asks reports whether some words may be left aside once a request is known.
func (m model) asks(words string, request Request) bool {
	bit := uint64(1) << slices.Index(m.Router.Classes, string(request))
	return !slices.ContainsFunc(strings.Fields(words), func(word string) bool {
		return m.entry(word).Asks&bit == 0 && (m.entry(word).Denies || !terms.IsStopWord(word))
	})
}

// mend returns the word of the examples or of the shelf's names that a word is a slip for, or else the word.
func (s *Shelf) mend(word string) string {
	if _, isNamed := s.nameWords[word]; isNamed || len(word) < 3 || strings.ContainsAny(word, "0123456789") || s.model.entry(word).Count > 0 {
		return word
	}
	meant, best := word, 0
	weigh := func(known string, count int) {
		allowed := max(1, slipsAllowed(known))
		if len(known) < 3 {
			return
		}
		// In a short word, a changed letter is as likely to make another word.
		isSlip := len(known) != len(word) || len(word) > 4 || known[len(known)-1] != word[len(word)-1] && lettersIn(known) == lettersIn(word) || known[1] == word[2] && known[2] == word[1]
		if !isSlip || known[0] != word[0] && !strings.HasPrefix(known, string([]byte{word[1], word[0]})) {
			return
		}
		const slip = 1 << 20 // outweighs any count
		if worth := slip*(allowed+1-terms.Slips(word, known, allowed)) + count; worth >= slip && (worth > best || worth == best && known < meant) {
			meant, best = known, worth
		}
	}
	for _, e := range s.model.Words {
		if (e.Asks != 0 || e.Denies) && e.Count > 1 {
			weigh(e.Word, e.Count)
		}
	}
	for known := range s.nameWords {
		const ofAName = 20 // as many examples
		if len(known) > 3 {
			weigh(known, ofAName)
		}
	}
	// The stories are the dictionary: "stores" is no slip for "stories" if one of them has it.
	// But a name that is spelt another way, as "favorites" may be, is still the name.
	const longName = 8 // letters
	if meant != word && (!s.nameWords[meant] || len(meant) < longName) && s.writes(word, nil) {
		return word
	}
	return meant
}

// slipsAllowed is how mistyped a name may be and still be known.
func slipsAllowed(name string) int {
	switch letters := len([]rune(name)); {
	case letters < 4:
		return 0
	case letters < 9:
		return 1
	}
	return 2
}

// lettersIn has a bit for each letter in text. One slip changes at most two of them.
func lettersIn(text string) (set uint64) {
	for _, r := range text {
		set |= 1 << (r % 64)
	}
	return set
}
