package cast

import (
	"slices"

	"storyshelf/backend/internal/terms"
)

type spelling struct {
	text  string
	count int
}

// spellings lists the ways that phrases are worded, the commonest first, each in its commonest letter case.
func (t *text) spellings(phrases []phrase) []spelling {
	var all []spelling
	exact, places := map[string]int{}, map[string]int{}
	for _, p := range phrases {
		written, key := terms.OneLine(t.span(p).Of(t.source)), t.key(p)
		exact[written]++
		if _, met := places[key]; !met {
			places[key], all = len(all), append(all, spelling{text: written})
		}
		s := &all[places[key]]
		if s.count++; exact[written] > exact[s.text] {
			s.text = written
		}
	}
	slices.SortStableFunc(all, func(a, b spelling) int { return b.count - a.count })
	return all
}

func (t *text) commonestSpelling(phrases []phrase) string { return t.spellings(phrases)[0].text }
