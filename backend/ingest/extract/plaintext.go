package extract

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/ingest/structure"
)

// brokenWord matches the rest of a word after a soft hyphen, which goes back to the line above.
var brokenWord = regexp.MustCompile(`\x{ad}\n *(\S+)\s?`)

func textFile(_ context.Context, _ string, data []byte) (structure.Draft, error) {
	text, err := decode(data, 0)
	return plainText(text), err
}

// plainText reads paragraphs that are separated by blank lines or indents, and
// rejoins lines that were only broken to fit a margin.
func plainText(text string) structure.Draft {
	var result structure.Draft
	lines := strings.Split(structure.Tidy(brokenWord.ReplaceAllString(joinPages(text), "$1\n")), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	page := measure(lines)
	lines = append(append([]string{""}, lines...), "")

	var paragraph strings.Builder
	for i := 1; i < len(lines)-1; i++ {
		joint := page.joint(lines[i-1], lines[i], lines[i+1])
		if joint == structure.NewParagraph {
			result.Add(paragraph.String(), 0)
			paragraph.Reset()
		}
		paragraph.WriteString(joint + strings.TrimSpace(lines[i]))
	}
	result.Add(paragraph.String(), 0)
	return result
}

// layout is how a file's lines were broken.
type layout struct {
	wrapped bool
	margin  int
}

// joint decides what goes between previous and line.
func (l layout) joint(previous, line, next string) string {
	// Where no blank lines set a heading apart, it is a short line above a full one.
	heads := func(line, below string) bool {
		line, below = strings.TrimSpace(line), strings.TrimSpace(below)
		isShort := structure.Width(line) < structure.NarrowestMargin
		return structure.IsHeading(line) || isShort && structure.Width(below) >= structure.NarrowestMargin && !structure.StartsLower(below) && structure.MayBeHeading(line)
	}
	indented := indent(line) > indent(previous)
	wraps := l.wrapped && !indented && reachesMargin(previous, line, l.margin) && !hasColumns(previous)
	switch {
	case line == "":
		return structure.NewParagraph
	case wraps && !structure.EndsSentence(previous):
		return structure.Wrap
	case next == "" && isRestOfHeading(strings.TrimSpace(previous), strings.TrimSpace(line)):
		return structure.LineBreak
	case heads(previous, line), heads(line, next), indented && structure.EndsSentence(previous):
		return structure.NewParagraph
	case wraps:
		return structure.Wrap
	case !l.wrapped && (structure.EndsSentence(previous) || max(structure.Width(previous), structure.Width(line)) >= structure.NarrowestMargin):
		return structure.NewParagraph // a word processor puts each paragraph on one line
	default:
		return structure.LineBreak
	}
}

// isRestOfHeading is true of a chapter's title under its number, and of the end of a heading that was too long for one line.
func isRestOfHeading(heading, line string) bool {
	const long = 30 // characters
	if structure.Width(line) >= structure.NarrowestMargin && structure.EndsSentence(line) || !structure.MayBeHeading(heading) || structure.MayBeHeading(line) {
		return false
	}
	return !structure.EndsSentence(line) || structure.Width(heading) >= long && !structure.EndsSentence(heading)
}

// measure finds the width that the lines were wrapped at, if they were.
func measure(lines []string) layout {
	var widths []int
	midSentence := 0
	for _, line := range lines {
		if structure.Width(line) >= structure.NarrowestMargin {
			widths = append(widths, structure.Width(line))
			if !structure.EndsSentence(line) {
				midSentence++
			}
		}
	}
	if midSentence <= len(widths)/2 {
		return layout{}
	}
	slices.Sort(widths)
	margin := widths[len(widths)*3/4]
	return layout{wrapped: margin <= structure.WidestMargin, margin: margin}
}

// reachesMargin reports whether line ends because next's first word would not
// have fitted. Wrapping by eye leaves some slack.
func reachesMargin(line, next string, margin int) bool {
	const slack = 12
	firstWord, _, _ := strings.Cut(strings.TrimSpace(next), " ")
	return structure.Width(line)+1+structure.Width(firstWord) > margin-slack
}

// hasColumns is true of a line that is wide only because part of it is set at
// the right, like a page number in the contents or a manuscript's word count.
func hasColumns(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Contains(line, "      ") || strings.Contains(line, "\t\t") || strings.Contains(line, "......")
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
