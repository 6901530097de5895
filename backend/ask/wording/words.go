package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Role is the part that a token plays in a request.
type Role string

// The roles. The tagger's "title" and "author" become Naming once the name has been looked up.
const (
	Asking  Role = "asking"  // it only says which request is made
	Subject Role = "subject" // free words: what is sought, or a condition that no stored fact meets
	Naming  Role = "naming"
	Denying Role = "denying" // the "not" of a name
	Aside   Role = "aside"   // said in passing, before or after the request
	Ignored Role = "ignored" // a name whose chip was taken off

	titling   Role = "title"
	authoring Role = "author"
)

// Token is a word, or a run of words that may name something.
type Token struct {
	story.Span
	Plain string // folded
	meant string // Plain, with any slip mended
	// Form is what the models see: a word that they know, or its sort.
	Form string
	// Paused is set after punctuation, and at the start.
	Capital, Quoted, Paused bool
	Role                    Role
	Name
}

// Is reports whether the token is one of some words, which are given with spaces between.
func (t Token) Is(words string) bool {
	return t.meant != "" && t.Role != Naming && slices.Contains(strings.Fields(words), t.meant)
}

// At returns the token at an index. Beyond either end there is a blank after a pause.
func (s Sentence) At(i int) Token {
	if i < 0 || i >= len(s.Tokens) {
		return Token{Paused: true}
	}
	return s.Tokens[i]
}

// Quote returns the typed text of the tokens from one index up to another.
func (s Sentence) Quote(from, to int) string {
	if from >= to {
		return ""
	}
	return s.Text[s.Tokens[from].Start:s.Tokens[to-1].End]
}

var (
	wordLike  = regexp.MustCompile(`\d{1,3}(?:,\d{3})+\b|\d+\.\d+[kK]?|\bw/o\b|[\pL\pN\pM]+(?:['’]\pL+)*|[&<>#]|\b\+`)
	quotation = regexp.MustCompile(`["“«][^"“”«»]+["”»]|\B['‘]\pL.*?[\pL.?!]['’]\B|\*[^*]+\*`)
	symbols   = map[string]string{"&": "and", "<": "under", ">": "over", "#": "number", "+": "plus", "w/o": "without", "yr": "year"}
)

// Words returns a text with a token for each word, and no names.
func Words(text string) Sentence {
	s := Sentence{Text: text}
	quotations := quotation.FindAllStringIndex(text, -1)
	// Capitals say nothing in a question that is all in them, Or Is Typed Like This.
	hasLower := false
	for i, at := range wordLike.FindAllStringIndex(text, -1) {
		t := Token{Span: story.Span{Start: at[0], End: at[1]}}
		if t.Plain = fold(t.Of(text)); symbols[t.Plain] != "" {
			t.Plain = symbols[t.Plain]
		}
		first, _ := utf8.DecodeRuneInString(t.Of(text))
		gap := text[s.At(i-1).End:t.Start]
		t.meant, hasLower = t.Plain, hasLower || unicode.IsLower(first)
		t.Capital = unicode.IsUpper(first) && !t.Is("i im ive id ill")
		t.Quoted = slices.ContainsFunc(quotations, func(q []int) bool { return q[0] < t.Start && t.End < q[1] })
		// A full stop after "Mr" or an initial ends nothing.
		t.Paused = i == 0 || strings.ContainsAny(gap, "?!…:—,;()") || strings.Contains(gap, " - ") || strings.Contains(gap, ". ") && len(s.At(i-1).Plain) > 3
		s.Tokens = append(s.Tokens, t)
	}
	for i := 0; i < len(s.Tokens) && !hasLower && (text == strings.ToUpper(text) || s.Has(Auxiliaries)); i++ {
		s.Tokens[i].Capital = false
	}
	return s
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
	return strings.FieldsFunc(strings.ReplaceAll(fold(text), "&", " and "), func(r rune) bool { return !terms.InWord(r) })
}
