package ingest

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// commonplace words are frequent in any story, and so tell nothing of what one is about.
const commonplace = `s t d ll m re ve said say says ask asked answered replied cried told tell thought think knew know saw see seen look looked heard
	go goes went gone come comes came get got give gave take took make made let put find found want began turned stood sat left
	would could shall must may might upon yet still also even ever never always much many well like just back away
	one two three first last next another every little great good long old young man men woman people thing things something nothing
	time day days night way eyes face hand hands head mr mrs us`

const keyWords = 10

// subjectShare returns the part of a text's most used words that are also among the other's.
// Those are mostly its names and props, which outlast any rewording. Lines that both have are left out, as a licence may be one.
func subjectShare(a, b string) float64 {
	return terms.NewSet(mostUsed(a, b, keyWords)).ShareIn(terms.NewSet(mostUsed(b, a, 3*keyWords)))
}

func mostUsed(text, other string, count int) []string {
	shared, dull := terms.NewSet(strings.Split(other, "\n")), terms.NewSet(strings.Fields(commonplace))
	uses, first := map[string]int{}, map[string]int{}
	for line := range strings.SplitSeq(text, "\n") {
		if shared[line] {
			continue
		}
		for _, word := range terms.ContentWords(line) {
			if !dull[word] {
				uses[word]++
				first[word] = cmp.Or(first[word], len(first)+1)
			}
		}
	}
	words := slices.SortedFunc(maps.Keys(uses), func(x, y string) int { return cmp.Or(uses[y]-uses[x], first[x]-first[y]) })
	return words[:min(count, len(words))]
}
