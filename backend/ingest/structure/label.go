package structure

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
)

// LongestHeading is in bytes.
const LongestHeading = 250

// label is a line read as a numbered heading: any one word or none, a number, and perhaps a title.
type label struct {
	word   string // in lower case
	number int
	rest   string // of the line, after the number
	look
}

// look is how a label is printed. Those of one series look alike.
type look struct {
	numerals         numerals
	mark             rune // after the number
	titled, capitals bool
	// stopped is set if it ends as a sentence does, and spoken if it reads as one too.
	stopped, spoken bool
}

type numerals int

const (
	arabic numerals = iota
	roman
	inWords
)

var (
	token     = regexp.MustCompile(`\pL+|\d+`)
	romanOnly = regexp.MustCompile(`^(?i:c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3}))$`)
	// ofProse matches what follows a number that is part of a word, a sum or a time: "I'm", "One-eyed", "1,000".
	ofProse = regexp.MustCompile(`^(?:\S?[\p{Ll}\d]|['’]|[,!?;]? +\p{Ll})`)
)

// isDecoration is true of the marks that may frame a heading. Quotation marks frame a speech.
func isDecoration(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`.!?…"'“”‘’«»:,`, r)
}

// labelOf reads "Chapter 3", "CHAP. IV.", "Voyage the Second", "The First Night", "1 - The Weir" and the like.
func labelOf(line string) (l label, ok bool) {
	if len(line) > LongestHeading {
		return l, false
	}
	line = strings.TrimFunc(line, isDecoration)
	const reach = 7 // tokens: "Chapter the One Hundred and Twenty-First"
	spans := token.FindAllStringIndex(line, reach)
	if len(spans) == 0 || spans[0][0] > 0 {
		return l, false
	}
	var words []string
	for i, at := range spans {
		if i > 0 && strings.Trim(line[spans[i-1][1]:at[0]], " -#") != "" && (i > 1 || line[spans[0][1]] != '.' || numberIn(words[:1]).length > 0) {
			break
		}
		words = append(words, strings.ToLower(line[at[0]:at[1]]))
	}
	n, first := numberIn(words), 0
	if n.length == 0 {
		l.word, first = words[0], 1
		n = numberIn(words[1:])
	}
	last := first + n.length - 1
	if n.isOrdinal && l.word == "" && last+1 < len(words) {
		last++
		l.word = words[last]
	}
	if n.length == 0 {
		return l, false
	}
	rest := line[spans[last][1]:]
	l.number, l.rest, l.look = n.value, rest, lookOf(line, rest, n.numerals)
	return l, l.isChapter() || !ofProse.MatchString(rest) && (!StartsLower(line) || rest == "" && l.word == "")
}

// numberOf returns a heading's number, or 0.
func numberOf(line string) int {
	if l, isLabel := labelOf(line); isLabel {
		return l.number
	}
	return 0
}

func lookOf(line, rest string, n numerals) look {
	l := look{numerals: n, titled: token.MatchString(rest), capitals: line == strings.ToUpper(line) && line != strings.ToLower(line)}
	if r, size := utf8.DecodeRuneInString(strings.TrimLeft(rest, " ")); size > 0 && !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		l.mark = r
	}
	words := strings.Fields(rest)
	l.stopped = EndsSentence(rest)
	l.spoken = len(words) > 1 && l.stopped && StartsLower(words[len(words)-1])
	return l
}

// isChapter is true of "Chapter", however it is cut short.
func (l label) isChapter() bool {
	const whole = "chapter"
	return len(l.word) > 1 && l.word == whole[:min(len(l.word), len(whole))]
}

// isPart is true of what gathers chapters.
func (l label) isPart() bool {
	return !l.spoken && slices.Contains([]string{"part", "book", "volume", "vol"}, l.word)
}

type number struct {
	value     int
	numerals  numerals
	isOrdinal bool
	length    int // in words; 0 if there is no number
}

// lastNumber is that of "Chapter the Last".
const lastNumber = 10_000

// numberIn reads the number that some words, in lower case, begin with.
func numberIn(words []string) (n number) {
	const longest = 4 // digits
	if len(words) == 0 {
		return n
	}
	if value, err := strconv.Atoi(words[0]); err == nil && len(words[0]) <= longest {
		return number{value: value, length: 1}
	}
	if romanOnly.MatchString(words[0]) {
		return number{value: terms.RomanValue(words[0]), numerals: roman, length: 1}
	}
	n.numerals = inWords
	room := 100 // what the next word must be less than
	for i, word := range words {
		value, isOrdinal := terms.NumberWord(word)
		switch {
		case i == 0 && word == "the", word == "and" && n.value == 100:
			continue
		case word == "last" && n.length == 0:
			return number{lastNumber, inWords, true, i + 1}
		case strings.TrimSuffix(word, "th") == "hundred" && 0 < n.value && n.value < 10:
			n.value, room, isOrdinal = 100*n.value, 100, word != "hundred"
		case 0 < value && value < room:
			if n.value, room = n.value+value, 0; value >= 20 {
				room = 10
			}
		default:
			return n
		}
		if n.length, n.isOrdinal = i+1, isOrdinal; n.isOrdinal {
			break
		}
	}
	return n
}
