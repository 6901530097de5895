package eval

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"storyshelf/backend/story"
)

var wordPattern = regexp.MustCompile(`[\pL\pN\pM]+`)

type word struct {
	text string
	story.Span
}

func wordsIn(text string) []word {
	var words []word
	for _, at := range wordPattern.FindAllStringIndex(text, -1) {
		words = append(words, word{strings.ToLower(text[at[0]:at[1]]), story.Span{Start: at[0], End: at[1]}})
	}
	return words
}

// alignment pairs the words of a file with those of its stored text, in the order
// of both. Words that cleaning dropped or respelled have no pair.
type alignment []pair

type pair struct{ source, stored story.Span }

// align is a patience diff: words that occur once on each side fix the order, and
// the rest follow from their neighbours. A repeated sentence so keeps its own place.
func align(source, stored string) alignment {
	return alignBetween(wordsIn(source), wordsIn(stored), edges{})
}

// edges says which ends of a stretch touch a word that is already paired. Pairing only
// from those keeps a dropped title or licence from claiming the story's outermost words.
type edges struct{ left, right bool }

func alignBetween(a, b []word, paired edges) alignment {
	var head, tail alignment
	for paired.left && len(a) > 0 && len(b) > 0 && a[0].text == b[0].text {
		head = append(head, pair{a[0].Span, b[0].Span})
		a, b = a[1:], b[1:]
	}
	for paired.right && len(a) > 0 && len(b) > 0 && a[len(a)-1].text == b[len(b)-1].text {
		tail = append(tail, pair{a[len(a)-1].Span, b[len(b)-1].Span})
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	slices.Reverse(tail)
	if len(a) == 0 || len(b) == 0 {
		return append(head, tail...)
	}

	var last anchor // just past the last one
	anchors := longestInOrder(uniqueInBoth(a, b))
	for i, at := range anchors {
		head = append(head, alignBetween(a[last.a:at.a], b[last.b:at.b], edges{left: i > 0, right: true})...)
		head = append(head, pair{a[at.a].Span, b[at.b].Span})
		last = anchor{at.a + 1, at.b + 1}
	}
	switch {
	case len(anchors) > 0:
		head = append(head, alignBetween(a[last.a:], b[last.b:], edges{left: true})...)
	case !paired.left || !paired.right:
		head = append(head, alignBetween(a, b, edges{left: true, right: true})...)
	}
	return append(head, tail...)
}

// anchor is a word's index on each side.
type anchor struct{ a, b int }

func uniqueInBoth(a, b []word) []anchor {
	const repeated = -1
	places := func(words []word) map[string]int {
		at := map[string]int{}
		for i, w := range words {
			if _, seen := at[w.text]; seen {
				i = repeated
			}
			at[w.text] = i
		}
		return at
	}
	inA, inB := places(a), places(b)
	var anchors []anchor
	for i, w := range a {
		if j, found := inB[w.text]; found && j != repeated && inA[w.text] != repeated {
			anchors = append(anchors, anchor{i, j})
		}
	}
	return anchors
}

// longestInOrder returns the most anchors that are in order on the second side too.
func longestInOrder(anchors []anchor) []anchor {
	var ends []int // for each length, the run of it that ends lowest
	before := make([]int, len(anchors))
	for i, at := range anchors {
		length := sort.Search(len(ends), func(n int) bool { return anchors[ends[n]].b > at.b })
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	run := make([]anchor, len(ends))
	for n := len(ends) - 1; n >= 0; n-- {
		run[n] = anchors[ends[n]]
		if n > 0 {
			ends[n-1] = before[ends[n]]
		}
	}
	return run
}
