package split

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// sign is what a quotation mark does.
type sign int

const (
	nothing sign = iota
	opens
	closes
	// A single mark may be an apostrophe, as in 'tis and the dogs' bowls.
	mayOpen
	mayClose
)

// Speeches returns what stands within quotation marks of any kind, or after a dash that opens a paragraph, in order.
// A speech within a speech is part of it.
func Speeches(text string) (all []story.Span) {
	spans := slices.Concat(speeches(text, `"“”„«»`, doubleSign), speeches(text, `'‘’`, singleSign), dashedSpeeches(text))
	slices.SortFunc(spans, func(a, b story.Span) int { return a.Start - b.Start })
	for i := 0; i < len(spans); {
		joined := spans[i]
		for i++; i < len(spans) && spans[i].Start <= joined.End; i++ {
			joined.End = max(joined.End, spans[i].End)
		}
		all = append(all, joined)
	}
	return all
}

// speeches finds what one kind of mark encloses. A speech ends with its paragraph, so a lost mark costs little.
// Where it may have gone on, as over several paragraphs or past an apostrophe, the next mark tells: one that closes means that it did.
func speeches(text, marks string, signOf func(before, mark rune, after string) sign) (spans []story.Span) {
	const none = -1
	open, doubted := none, none // where a speech began, and where one may have
	end := func(at int) {
		if open != none {
			spans, open, doubted = append(spans, story.Span{Start: open, End: at}), none, open
		}
	}
	before := ' '
	for at, r := range text {
		if r == '\n' && strings.HasPrefix(text[at:], Paragraph) {
			end(at)
		} else if !unicode.IsLetter(r) && strings.ContainsRune(marks, r) {
			after := at + utf8.RuneLen(r)
			switch does := signOf(before, r, text[after:]); {
			case does == opens && open == none:
				open = at
			case does == mayOpen && open == none:
				doubted = at
			case does == mayClose:
				end(after)
			case does == closes:
				if doubted == none && len(spans) == 0 && unicode.IsPunct(before) && !strings.Contains(text[:at], Paragraph) {
					doubted = 0 // The text was cut from the middle of a speech.
				}
				if open == none {
					open = doubted
				}
				end(after)
				doubted = none
			}
		}
		before = r
	}
	end(len(text))
	return spans
}

// doubleSign goes by what stands around a mark, as straight ones have no direction and curly ones often the wrong one.
func doubleSign(before, mark rune, after string) sign {
	next, _ := utf8.DecodeRuneInString(cmp.Or(after, " "))
	switch spaced := unicode.IsSpace(before); {
	case spaced && unicode.IsSpace(next):
		if strings.ContainsRune("“„«", mark) {
			return opens
		}
	case spaced, !terms.InWord(before) && terms.InWord(next):
		return opens
	}
	return closes
}

func startsWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return terms.InWord(first)
}

func singleSign(before, mark rune, after string) sign {
	next, _ := utf8.DecodeRuneInString(after)
	switch {
	case terms.InWord(before) && terms.InWord(next):
		return nothing
	case terms.InWord(before):
		return mayClose
	case doubleSign(before, mark, after) == closes:
		return closes
	case mark == '’', strings.HasPrefix(after, "em") && !startsWord(after[len("em"):]):
		return nothing
	case unicode.IsLower(next), unicode.IsDigit(next), strings.HasPrefix(after, "Tis "), strings.HasPrefix(after, "Twas "):
		return mayOpen
	}
	return opens
}
