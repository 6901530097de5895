package structure

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// namedSeries returns the blocks that a printed contents names, if it names enough of them to be believed.
func namedSeries(blocks []Block, contents []string) (found []int) {
	wanted := map[string]bool{}
	for _, line := range contents {
		// The heading may lack the page's number, and the chapter's too.
		entry := pageNumber.ReplaceAllString(line, "")
		wanted[Folded(line)], wanted[Folded(entry)] = true, true
		if l, isLabel := labelOf(entry); isLabel {
			wanted[Folded(l.rest)] = true
		}
	}
	for i, b := range blocks {
		if len(contents) == 0 || len(b.Text) > LongestHeading || strings.IndexAny(b.Text, `"'“`) == 0 {
			continue
		}
		if name := Folded(b.Text); name != "" && wanted[name] {
			found, wanted[name] = append(found, i), false
		}
	}
	if len(found) < max(2, len(contents)/2) {
		return nil
	}
	return found
}

// lookalikeSeries returns short lines that are printed alike, and stand a chapter apart through the whole text.
func lookalikeSeries(blocks []Block) (best []int) {
	words := make([]int, len(blocks)+1) // before each block
	alike := map[look][]int{}
	for i, b := range blocks {
		words[i+1] = words[i] + terms.Count(b.Text)
		// A sign is introduced, and a signature follows a comma.
		introduced := i > 0 && strings.ContainsAny(blocks[i-1].Text[len(blocks[i-1].Text)-1:], ":,")
		m := look{capitals: !b.isProse(), stopped: strings.HasSuffix(b.Text, ".")}
		isTitle := i+1 < len(blocks) && isByline(blocks[i+1]) || isByline(b)
		if b.Level == 0 && !introduced && !isTitle && standsApart(b.Text) && !Salutation.MatchString(b.Text) {
			alike[m] = append(alike[m], i)
		}
	}
	// Only capitals tell a heading with a full stop from a sentence.
	for _, m := range []look{{capitals: true}, {capitals: true, stopped: true}, {}} {
		if found := evenlySpaced(alike[m], words); len(found) > len(best) {
			best = found
		}
	}
	return best
}

// standsApart is true of a short line that is no sentence, or has a title's capitals.
func standsApart(text string) bool {
	const longest = 7 // words, where capitals do not show a title
	return isTitleCased(text) || titleLike.MatchString(text) && !StartsLower(text) && terms.Count(text) <= longest && !strings.Contains(text, ":")
}

// evenlySpaced drops the lines that have too little under them, and returns nil if the rest are no series.
func evenlySpaced(lines, words []int) (kept []int) {
	const (
		shortest = 50 // words
		fewest   = 3
		// uneven is how many times the middle length the longest chapter may have.
		uneven = 5
	)
	var lengths []int
	total := words[len(words)-1]
	for i, at := range lines {
		end := total
		if i+1 < len(lines) {
			end = words[lines[i+1]]
		}
		if length := end - words[at+1]; length >= shortest {
			kept, lengths = append(kept, at), append(lengths, length)
		}
	}
	// Where most have too little, they are the speakers of a play.
	if len(kept) < max(fewest, len(lines)/2) {
		return nil
	}
	slices.Sort(lengths)
	middle := lengths[len(lengths)/2]
	if opensLate := words[kept[0]] > middle/2; lengths[len(lengths)-1] > uneven*middle || opensLate && (len(kept) == fewest || words[kept[0]] > uneven*middle) {
		return nil
	}
	return kept
}

// One word that asks or exclaims is a cry, and no title.
var titleLine = regexp.MustCompile(`^[\p{Lu}\d][^!?]*(?:[\pL\d.)”"]| \S+[?!])$`)

// isTitleCased is true of a few words that all have capitals, but for the slight ones within.
func isTitleCased(text string) bool {
	const longest = 12 // words
	if len(text) > LongestHeading || !titleLine.MatchString(text) {
		return false
	}
	words := strings.Fields(text)
	return len(words) <= longest && !StartsLower(words[len(words)-1]) &&
		!slices.ContainsFunc(words, func(word string) bool { return StartsLower(word) && !terms.IsStopWord(word) })
}
