package structure

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

var (
	// Markdown reads the stars as emphasis, and the oldest books end their header with the small print.
	gutenbergStart = regexp.MustCompile(`(?:\*+ ?)?START OF TH\w+ PROJECT GUTENBERG[^*]*\**|\*END\* ?THE SMALL PRINT!.*\*END\*`)
	gutenbergEnd   = regexp.MustCompile(`(?:\*+ ?)?END OF TH\w+ PROJECT GUTENBERG|(?im:^End of (?:th\w+ )?Project Gutenberg)`)
	gutenbergLabel = regexp.MustCompile(`(?i)\b(?:title|author|editor|translator|illustrator|language|(?:release|posting) date):`)
	gutenbergTitle = regexp.MustCompile(`^(?i:(?:the )?project gutenberg(?:['’]s| e-?(?:book|text)(?: of|,)?) )`)
	creditEnd      = regexp.MustCompile(`pgdp\.net\S*(?:\s\([^)]*\))?`)
	credit         = regexp.MustCompile(`^(?:(?i:(?:this )?(?:e-?(?:text|book) (?:was )?)?(?:produced|prepared|transcribed|scanned) by)\s(?:\p{Lu}|an anon|the Online)|An Anonymous Volunteer)`)
	// With no header above it, a credit must be plainer, as a story too may be "prepared by" somebody.
	plainCredit = regexp.MustCompile(`(?i:\be-?(?:text|book)\b|pgdp|proofread|gutenberg|anonymous\svolunteer)|^Produced by(?: (?:\p{Lu}\S*|and))+(?:\n|$)`)
)

// dropGutenberg removes Project Gutenberg's header, credits and licence, and keeps the header's title and author.
func (d *Draft) dropGutenberg() {
	at, marker := findMarker(d.Blocks, gutenbergStart)
	if marker != nil {
		var header strings.Builder
		for _, b := range d.Blocks[:at] {
			header.WriteString(b.Text + "\n")
		}
		header.WriteString(d.Blocks[at].Text[:marker[0]])
		// A format without lines may have run the fields together.
		if found := DraftFromFields(gutenbergLabel.ReplaceAllString(header.String(), "\n$0")); found.Title != "" && (!d.Stated || d.Title == "") {
			d.Title, d.Author, d.Stated = TidyLine(found.Title), withoutFullStop(TidyLine(found.Author)), true
		}
		d.Blocks = slices.Replace(d.Blocks, 0, at+1, tidyBlocks([]Block{{Text: d.Blocks[at].Text[marker[1]:]}})...)
	}
	if at, marker := findMarker(d.Blocks, gutenbergEnd); marker != nil {
		d.Blocks = append(d.Blocks[:at], tidyBlocks([]Block{{Text: d.Blocks[at].Text[:marker[0]]}})...)
	}
	if len(d.Blocks) > 1 && (marker != nil || plainCredit.MatchString(d.Blocks[0].Text)) {
		d.dropCredit()
	}
}

// dropCredit removes the volunteers' line, which some copies keep without the header.
func (d *Draft) dropCredit() {
	const longestCredit = 50 // words
	if !credit.MatchString(d.Blocks[0].Text) {
		return
	}
	// With no blank line after it, the title may have joined it.
	line, rest, _ := strings.Cut(d.Blocks[0].Text, "\n")
	if end := creditEnd.FindStringIndex(d.Blocks[0].Text); end != nil {
		line, rest = d.Blocks[0].Text[:end[1]], d.Blocks[0].Text[end[1]:]
	}
	if terms.Count(line) <= longestCredit {
		d.Blocks = slices.Replace(d.Blocks, 0, 1, tidyBlocks([]Block{{Text: rest}})...)
	}
}

// findMarker returns the first block that holds a marker, and where in it.
func findMarker(blocks []Block, marker *regexp.Regexp) (int, []int) {
	for i, b := range blocks {
		// The pattern alone would take longer than all the rest of reading a novel.
		if !strings.Contains(b.Text, "GUTENBERG") && !strings.Contains(b.Text, "Gutenberg") && !strings.Contains(b.Text, "SMALL PRINT") {
			continue
		}
		if found := marker.FindStringIndex(b.Text); found != nil {
			return i, found
		}
	}
	return 0, nil
}
