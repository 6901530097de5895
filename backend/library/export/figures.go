package export

import (
	"fmt"
	"strconv"
	"strings"

	"storyshelf/backend/story"
)

func (p *page) stats(stats *story.Stats) {
	if stats == nil {
		return
	}
	row := func(name string, f story.Figures, partial bool) []string {
		return []string{
			name, chapterWords(f.Words, partial), plain(f.ReadingTime), fmt.Sprintf("%.1f", f.SentenceLength),
			fmt.Sprintf("%.0f%%", 100*f.Dialogue), tallies(f.RepeatedWords), tallies(f.RepeatedPhrases),
		}
	}
	rows := [][]string{row("In all", stats.Figures, false)}
	if len(stats.Chapters) > 1 {
		for _, c := range stats.Chapters {
			rows = append(rows, row(strconv.Itoa(c.Chapter)+": "+plain(c.Title), c.Figures, c.Partial))
		}
	}
	p.table([]string{"Chapter", "Words", "Reading time", "Sentence length", "Dialogue", "Repeated words", "Repeated phrases"}, rows)
}

func tallies(all []story.Tally) string {
	items := make([]string, len(all))
	for i, tally := range all {
		items[i] = fmt.Sprintf("%s (%d)", plain(tally.Text), tally.Count)
	}
	return strings.Join(items, ", ")
}

func chapterWords(words int, partial bool) string {
	switch {
	case words == 0:
		return ""
	case partial:
		return strconv.Itoa(words) + " so far"
	}
	return strconv.Itoa(words)
}

// occurrences lists the stories where the answer's own words have not named them all.
func (p *page) occurrences(found *story.Occurrences) {
	if found == nil || len(found.Stories) <= story.CountsSaid {
		return
	}
	var rows [][]string
	for _, s := range found.Stories {
		rows = append(rows, []string{plain(s.Title), strconv.Itoa(s.Count)})
	}
	p.table([]string{"Story", "Occurrences"}, rows)
}
