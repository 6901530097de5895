package notes

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// mostSupport is how many sentences in a row may together bear out one of a note.
const mostSupport = 3

const narratorTerm = "narrat"

var (
	names       = regexp.MustCompile(`\p{Lu}[\pL'’-]*`)
	mentions    = regexp.MustCompile(`\p{Lu}[\pL-]*(?: \p{Lu}[\pL-]*)*|narrator`)
	titles      = regexp.MustCompile(`\b(?:Mrs?|Ms|Dr)\.`)
	firstPerson = regexp.MustCompile(`\b(?:I|me|[Mm]y|[Ww]e|us)\b`)
)

// section is the text that a note is on.
type section struct {
	text      string
	sentences []sentence
	speech    []story.Span
	terms     terms.Set
	// spread counts the sentences that hold each term.
	spread map[string]int
}

type sentence struct {
	story.Span
	terms terms.Set
	// planted is set for orders to a model, which are no part of the story.
	planted bool
}

func sectionOf(text string) section {
	s := section{text: text, speech: split.Speeches(text), terms: terms.Set{}, spread: map[string]int{}}
	heading := headingLength(text)
	for _, span := range split.Sentences(text) {
		if span.End <= heading {
			continue // It names people who may not be there.
		}
		one := sentence{span, terms.Tenseless(span.Of(text)), answer.Planted(text[:span.End])}
		for _, at := range firstPerson.FindAllStringIndex(span.Of(text), -1) {
			if !s.isSpeech(story.Span{Start: span.Start + at[0], End: span.Start + at[1]}) {
				one.terms[narratorTerm] = true
			}
		}
		for term := range one.terms {
			s.terms[term] = true
			s.spread[term]++
		}
		s.sentences = append(s.sentences, one)
	}
	return s
}

// supportFor returns the shortest run of sentences that holds most of some terms, and their share in it.
// A term that is all over the section, as a name is, counts for less.
func (s section) supportFor(said terms.Set) (support story.Span, share float64) {
	// gain is what a further sentence must add.
	const gain = 0.08
	ordered := slices.Sorted(maps.Keys(said)) // so that ties always fall the same way
	weight := func(run []sentence) (sum float64) {
		for _, term := range ordered {
			if run == nil || slices.ContainsFunc(run, func(one sentence) bool { return one.terms[term] }) {
				sum += 1 / math.Sqrt(float64(1+s.spread[term]))
			}
		}
		return sum
	}
	best, whole := 0.0, weight(nil)
	for first := range s.sentences {
		for last := first; last < min(first+mostSupport, len(s.sentences)); last++ {
			held := weight(s.sentences[first:last+1]) / whole
			if merit := held - gain*float64(last-first); merit > best {
				best, share, support = merit, held, story.Span{Start: s.sentences[first].Start, End: s.sentences[last].End}
			}
		}
	}
	return support, share
}

// around returns the sentences of the paragraphs that a span lies in.
func (s section) around(span story.Span) []sentence {
	after, _, _ := strings.Cut(s.text[span.End:], split.Paragraph)
	paragraphs := story.Span{Start: max(0, strings.LastIndex(s.text[:span.Start], split.Paragraph)), End: span.End + len(after)}
	return slices.DeleteFunc(slices.Clone(s.sentences), func(one sentence) bool { return !one.Overlaps(paragraphs) })
}

// narratesAName reports whether a sentence has a name outside its speech.
func (s section) narratesAName(one sentence) bool {
	return slices.ContainsFunc(names.FindAllStringIndex(one.Of(s.text), -1), func(at []int) bool {
		word := story.Span{Start: one.Start + at[0], End: one.Start + at[1]}
		return !s.isSpeech(word) && s.isName(word.Of(s.text))
	})
}

// isSpeech reports whether over a third of a span is spoken.
func (s section) isSpeech(span story.Span) bool {
	spoken := 0
	for _, speech := range s.speech {
		spoken += max(0, min(span.End, speech.End)-max(span.Start, speech.Start))
	}
	return 3*spoken > span.End-span.Start
}

// headingLength counts the bytes of the opening paragraphs that have the capitals of a heading, or lack a stop.
func headingLength(text string) (length int) {
	const longest = 120 // bytes
	lowered := func(word string) bool { return terms.Capitalised(word) != word }
	for paragraph := range strings.SplitAfterSeq(text, split.Paragraph) {
		words := strings.Fields(paragraph)
		lower := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !lowered(word) }))
		if length+len(paragraph) > longest || strings.ContainsAny(paragraph, ".!?") && 2*lower >= len(words) {
			break
		}
		length += len(paragraph)
	}
	return length
}
