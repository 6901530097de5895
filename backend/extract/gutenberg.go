package extract

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/terms"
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
func (d *draft) dropGutenberg() {
	at, marker := findMarker(d.blocks, gutenbergStart)
	if marker != nil {
		var header strings.Builder
		for _, b := range d.blocks[:at] {
			header.WriteString(b.text + "\n")
		}
		header.WriteString(d.blocks[at].text[:marker[0]])
		// A format without lines may have run the fields together.
		if found := draftFromFields(gutenbergLabel.ReplaceAllString(header.String(), "\n$0")); found.title != "" && (!d.stated || d.title == "") {
			d.title, d.author, d.stated = tidyLine(found.title), withoutFullStop(tidyLine(found.author)), true
		}
		d.blocks = slices.Replace(d.blocks, 0, at+1, tidyBlocks([]block{{text: d.blocks[at].text[marker[1]:]}})...)
	}
	if at, marker := findMarker(d.blocks, gutenbergEnd); marker != nil {
		d.blocks = append(d.blocks[:at], tidyBlocks([]block{{text: d.blocks[at].text[:marker[0]]}})...)
	}
	if len(d.blocks) > 1 && (marker != nil || plainCredit.MatchString(d.blocks[0].text)) {
		d.dropCredit()
	}
}

// dropCredit removes the volunteers' line, which some copies keep without the header.
func (d *draft) dropCredit() {
	const longestCredit = 50 // words
	if !credit.MatchString(d.blocks[0].text) {
		return
	}
	// With no blank line after it, the title may have joined it.
	line, rest, _ := strings.Cut(d.blocks[0].text, "\n")
	if end := creditEnd.FindStringIndex(d.blocks[0].text); end != nil {
		line, rest = d.blocks[0].text[:end[1]], d.blocks[0].text[end[1]:]
	}
	if terms.Count(line) <= longestCredit {
		d.blocks = slices.Replace(d.blocks, 0, 1, tidyBlocks([]block{{text: rest}})...)
	}
}

// findMarker returns the first block that holds a marker, and where in it.
func findMarker(blocks []block, marker *regexp.Regexp) (int, []int) {
	for i, b := range blocks {
		// The pattern alone would take longer than all the rest of reading a novel.
		if !strings.Contains(b.text, "GUTENBERG") && !strings.Contains(b.text, "Gutenberg") && !strings.Contains(b.text, "SMALL PRINT") {
			continue
		}
		if found := marker.FindStringIndex(b.text); found != nil {
			return i, found
		}
	}
	return 0, nil
}
