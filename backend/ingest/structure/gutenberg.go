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
	// creditLines matches a line, and those that plainly go on from it.
	creditLines = regexp.MustCompile(`^(?:.*(?:,| \p{Ll}+)\n|.*\n\p{Ll}|.*Online\n)*.*`)
	creditEnd   = regexp.MustCompile(`pgdp\.net\S*(?:\s\([^)]*\))?`)
	credit      = regexp.MustCompile(`^(?:(?i:(?:this )?(?:e-?(?:text|book) (?:was )?)?(?:produced|prepared|transcribed|scanned) by)\s(?:\p{Lu}|an anon|the Online)|An Anonymous Volunteer)`)
	// With no header above it, a credit must be plainer, as a story too may be "prepared by" somebody.
	plainCredit = regexp.MustCompile(`(?i:\be-?(?:text|book)\b|pgdp|proofread|gutenberg|anonymous\svolunteer)|^Produced by(?: (?:\p{Lu}\S*|and))+(?:\n|$)`)
)

// dropGutenberg removes Project Gutenberg's header, credits and licence from each of its texts in a file, and keeps the first header's title and author.
func (d *Draft) dropGutenberg() {
	var kept []Block
	for rest := d.Blocks; len(rest) > 0; {
		at, start := findMarker(rest, gutenbergStart)
		if start == nil && kept != nil {
			break // only the licence is left
		}
		if start != nil {
			if kept == nil {
				d.readHeader(rest[:at], rest[at].Text[:start[0]])
			}
			rest = replaceUpTo(rest, at, rest[at].Text[start[1]:])
		}
		text := rest
		if at, end := findMarker(rest, gutenbergEnd); end != nil {
			text = slices.Concat(rest[:at], tidyBlocks([]Block{{Text: rest[at].Text[:end[0]]}}))
			rest = replaceUpTo(rest, at, rest[at].Text[end[1]:])
		} else {
			rest = nil
		}
		if len(text) > 1 && (start != nil || plainCredit.MatchString(text[0].Text)) {
			text = dropCredit(text)
		}
		kept = append(slices.Grow(kept, 1), text...)
	}
	d.Blocks = kept
}

// replaceUpTo drops the blocks before one, and gives that what is left of its text.
func replaceUpTo(blocks []Block, at int, left string) []Block {
	if tidied := tidyBlocks([]Block{{Text: left}}); len(tidied) > 0 {
		blocks[at] = tidied[0]
		return blocks[at:]
	}
	return blocks[at+1:]
}

func (d *Draft) readHeader(blocks []Block, last string) {
	var header strings.Builder
	for _, b := range blocks {
		header.WriteString(b.Text + "\n")
	}
	header.WriteString(last)
	// A format without lines may have run the fields together.
	if found := DraftFromFields(gutenbergLabel.ReplaceAllString(header.String(), "\n$0")); found.Title != "" && (!d.Stated || d.Title == "") {
		d.Title, d.Author, d.Stated = TidyLine(found.Title), withoutFullStop(TidyLine(found.Author)), true
	}
}

// dropCredit removes the volunteers' line, which some copies keep without the header.
func dropCredit(blocks []Block) []Block {
	const longestCredit = 50 // words
	text := blocks[0].Text
	if !credit.MatchString(text) {
		return blocks
	}
	// With no blank line after it, the title may have joined it.
	end := len(creditLines.FindString(text))
	if address := creditEnd.FindStringIndex(text); address != nil {
		end = address[1]
	}
	if terms.Count(text[:end]) > longestCredit {
		return blocks
	}
	return replaceUpTo(blocks, 0, text[end:])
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
