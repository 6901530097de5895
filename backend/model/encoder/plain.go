package encoder

import (
	"strings"
	"unicode"

	"storyshelf/backend/story"
)

// plain is a text as the reader sees it: with single spaces, none at its ends,
// and ASCII quotes, which are one token where a curly one is two.
type plain struct {
	text string
	// origin has, for each byte and for the end, where its character began in the original.
	origin []int
}

func newPlain(original string) plain {
	var text strings.Builder
	var origin []int
	end := len(strings.TrimRightFunc(original, unicode.IsSpace))
	afterSpace := true
	for at, r := range original[:end] {
		if r = plainRune(r); r == ' ' && afterSpace {
			continue
		}
		afterSpace = r == ' '
		for text.WriteRune(r); len(origin) < text.Len(); {
			origin = append(origin, at)
		}
	}
	return plain{text.String(), append(origin, end)}
}

func plainRune(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == '‘', r == '’':
		return '\''
	case r == '“', r == '”':
		return '"'
	}
	return r
}

// original maps a span of whole characters back.
func (p plain) original(s story.Span) story.Span {
	return story.Span{Start: p.origin[s.Start], End: p.origin[s.End]}
}
