package notes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// A sentence is worth quoting if it is about this long.
const shortestKey, longestKey = 7, 26

var (
	leansBack = regexp.MustCompile(`^\W*(?:He|She|It|They|His|Her|Their|This|That|These|There|And|But|Or|For|Nor|Yet|You)\b`)
	surmise   = regexp.MustCompile(`\?|\b(?:if|as though|like|might|may|would|should|perhaps|probably|evidently|apparently|seemed|never|not|no)\b`)
	// speaker matches the words that mean nothing unless one knows who speaks, and to whom.
	speaker       = regexp.MustCompile(`\b(?:I|me|[Mm]y|[Ww]e|us|[Oo]ur|[Yy]our?|[Tt]hou|thee|[Tt]hy)\b`)
	wholeSentence = regexp.MustCompile(`(?s)^\W*\p{Lu}.*\p{Ll}.*[.!?]\W*$`)
)

// keySentence returns the sentence, if any, that tells most on its own, apart from those that some facts rest on.
// A written sentence that failed its check still points to what the model thought important.
func (s section) keySentence(facts []story.Fact, failed []string) (keys []story.Fact) {
	for _, one := range s.sentences {
		told := slices.ContainsFunc(facts, func(f story.Fact) bool { return one.Overlaps(f.Support) })
		if told || len(one.terms) == 0 || one.planted {
			continue
		}
		pointed := 0.0
		for _, text := range failed {
			pointed = max(pointed, terms.Tenseless(text).ShareIn(one.terms))
		}
		keys = append(keys, story.Fact{Support: one.Span, Merit: s.standing(one.Span) * (1 + 2*pointed) / 12})
	}
	worth := func(f story.Fact) float64 { return f.Merit * Moment(f.Support.Of(s.text)) }
	slices.SortStableFunc(keys, func(a, b story.Fact) int { return cmp.Compare(worth(b), worth(a)) })
	return keys[:min(1, len(keys))]
}

// standing tells, from 0 to 1, how well a sentence stands without those around it.
func (s section) standing(span story.Span) float64 {
	text := span.Of(s.text)
	words := float64(terms.Count(text))
	standing := min(1, words/shortestKey, longestKey/words)
	standing *= standing
	namesNobody := !slices.ContainsFunc(names.FindAllString(text, -1), s.isName)
	for _, flaw := range []bool{leansBack.MatchString(text), s.isSpeech(span) && speaker.MatchString(text), namesNobody} {
		if flaw {
			standing /= 2
		}
	}
	if s.isSpeech(span) {
		standing *= 0.75
	}
	if !wholeSentence.MatchString(text) || surmise.MatchString(text) {
		standing /= 5
	}
	return standing
}

// isName tells a name from a word that only begins a sentence, by its capital in the middle of one.
func (s section) isName(word string) bool {
	for rest := s.text; ; {
		before, after, found := strings.Cut(rest, " "+word)
		last, _ := utf8.DecodeLastRuneInString(before)
		if next, _ := utf8.DecodeRuneInString(after); !found || (unicode.IsLower(last) || last == ',') && !unicode.IsLetter(next) {
			return found
		}
		rest = after
	}
}
