package understand

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// word is one word of a question.
type word struct {
	story.Span
	plain   string // folded
	meant   string // plain, or the cue word that it is a slip for
	capital bool
	quoted  bool
	pause   pause // the punctuation before it
}

type pause int

const (
	noPause pause = iota
	comma
	colon
	fullStop
)

// run is a stretch of words; to is exclusive.
type run struct{ from, to int }

func (r run) overlaps(other run) bool { return r.from < other.to && other.from < r.to }
func (r run) has(i int) bool          { return r.from <= i && i < r.to }
func (r run) len() int                { return r.to - r.from }

var (
	wordLike  = regexp.MustCompile(`\d{1,3}(?:,\d{3})+\b|\d+\.\d+[kK]?|[\pL\pN\pM]+(?:['’]\pL+)*|[&<>#]|\b\+`)
	quotation = regexp.MustCompile(`["“«][^"“”«»]+["”»]|\B['‘]\pL.*?[\pL.?!]['’]\B|\*[^*]+\*`)
	// A full stop after one of these does not end a sentence.
	abbreviations = setOf("mr mrs ms dr st ch chap vs no")
	symbols       = map[string]string{"&": "and", "<": "under", ">": "over", "#": "number", "+": "plus"}
)

func wordsOf(text string) []word {
	var words []word
	quotations := quotation.FindAllStringIndex(text, -1)
	for i, at := range wordLike.FindAllStringIndex(text, -1) {
		w := word{Span: story.Span{Start: at[0], End: at[1]}, pause: fullStop}
		typed := w.Of(text)
		if w.plain = fold(typed); symbols[typed] != "" {
			w.plain = symbols[typed]
		}
		first, _ := utf8.DecodeRuneInString(typed)
		w.meant, w.capital = respell(w.plain), unicode.IsUpper(first) && !firstPerson[w.plain]
		if len(typed) > len(w.plain) && strings.ContainsAny(typed, "'’") {
			w.meant = w.plain // "story's" is no slip for "stories"
		}
		w.quoted = slices.ContainsFunc(quotations, func(q []int) bool { return q[0] < w.Start && w.End < q[1] })
		if i > 0 {
			w.pause = pauseAfter(words[i-1], text[words[i-1].End:w.Start])
		}
		words = append(words, w)
	}
	if capitalsSayNothing(text, words) {
		for i := range words {
			words[i].capital = false
		}
	}
	return words
}

func pauseAfter(before word, gap string) pause {
	shortened := abbreviations[before.plain] || before.capital && len(before.plain) == 1
	switch {
	case strings.ContainsAny(gap, "?!…"), strings.Contains(gap, ". ") && !shortened:
		return fullStop
	case strings.ContainsAny(gap, ":—"), strings.Contains(gap, " - "), strings.Contains(gap, " – "):
		return colon
	case strings.ContainsAny(gap, ",;()"):
		return comma
	}
	return noPause
}

// capitalsSayNothing reports whether a question is all in capitals, Or Is Typed Like This.
func capitalsSayNothing(text string, words []word) bool {
	hasLower := slices.ContainsFunc(words, func(w word) bool { return unicode.IsLower(rune(text[w.Start])) && text[w.Start] < utf8.RuneSelf })
	return text == strings.ToUpper(text) || !hasLower && len(words) > 2 && auxiliaries[words[1].plain]
}

// fold puts a word in lower case, without accents, apostrophes or the commas of a number.
func fold(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '\'' || r == '’' || r == ',' {
			return -1
		}
		return r
	}, terms.Unaccented(word))
}

// foldedWords returns the plain words of a title or a name. It runs on every title for every question.
func foldedWords(text string) []string {
	return strings.FieldsFunc(strings.ReplaceAll(fold(text), "&", " and "), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && (r < utf8.RuneSelf || !unicode.IsMark(r))
	})
}

func setOf(words ...string) terms.Set { return terms.NewSet(strings.Fields(strings.Join(words, " "))) }
