package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	aliasesInRow = 3
	// A chart has at most so many bars, each for one chapter or several.
	barsInRow  = 24
	barsOnPage = 60
)

func listPeople(people []story.Person) string {
	rows, hidden := [][]string{{"NAME", "MENTIONS", "CHAPTERS", "ALSO CALLED"}}, ""
	for _, p := range people {
		if p.Hidden {
			hidden = cmp.Or(hidden, "Hidden:") + " " + p.Name + ";"
			continue
		}
		bars, _ := chart(p.Chapters, barsInRow)
		rows = append(rows, []string{p.Name, number(len(p.Mentions)), bars, strings.Join(p.Aliases[:min(len(p.Aliases), aliasesInRow)], ", ")})
	}
	return paragraphs(aligned(rows), strings.TrimSuffix(hidden, ";"))
}

func describePerson(p story.Person) string {
	heading, who := p.Name, ""
	if p.Hidden {
		heading += " (hidden)"
	}
	if p.Who != nil {
		who = p.Who.Text + placeOfClaim(*p.Who)
	}
	var with, corrections, deeds []string
	for _, other := range p.With {
		with = append(with, fmt.Sprintf("%s (%s)", other.Name, terms.Counted(other.Scenes, "scene")))
	}
	for _, made := range p.Corrections {
		corrections = append(corrections, strings.TrimSuffix(fmt.Sprintf("%s %s → %s", made.Change, made.Name, made.To), " → "))
	}
	for _, deed := range p.Deeds {
		deeds = append(deeds, "  "+strings.TrimSpace(deed.Text)+placeOfClaim(deed))
	}
	if len(deeds) > 0 {
		deeds = slices.Insert(deeds, 0, "So far:")
	}
	rows := [][]string{
		{"  Also called", strings.Join(p.Aliases, ", ")},
		{"  First", terms.Quoted(p.First.Text) + placeOfClaim(story.Claim{Support: &p.First})},
		{"  Mentions", number(len(p.Mentions))},
		{"  Chapters", labelledChart(p.Chapters)},
		{"  Appears with", strings.Join(with, ", ")},
		{"  Corrected", strings.Join(corrections, "; ")},
	}
	rows = slices.DeleteFunc(rows, func(row []string) bool { return row[1] == "" })
	return paragraphs(heading, who, aligned(rows), strings.Join(deeds, "\n"))
}

func placeOfClaim(claim story.Claim) string {
	if claim.Support == nil || claim.Support.Heading == "" {
		return ""
	}
	return " (" + claim.Support.Heading + ")"
}

// labelledChart is empty for a story that is not divided.
func labelledChart(counts []int) string {
	if len(counts) < 2 {
		return ""
	}
	bars, each := chart(counts, barsOnPage)
	if bars = fmt.Sprintf("1 %s %d", bars, len(counts)); each > 1 {
		bars += fmt.Sprintf(", %d to a bar", each)
	}
	return bars
}

// chart draws counts as bars, with a dot for none, and tells how many counts each bar adds up.
func chart(counts []int, maxBars int) (bars string, each int) {
	each = max(1, (len(counts)+maxBars-1)/maxBars)
	var sums []int
	most := 1
	for run := range slices.Chunk(counts, each) {
		sum := 0
		for _, count := range run {
			sum += count
		}
		sums, most = append(sums, sum), max(most, sum)
	}
	heights := []rune("·▁▂▃▄▅▆▇█")
	drawn := make([]rune, len(sums))
	for i, sum := range sums {
		drawn[i] = heights[(sum*(len(heights)-1)+most-1)/most]
	}
	return string(drawn), each
}
