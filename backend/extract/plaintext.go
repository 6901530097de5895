package extract

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// plainText reads paragraphs that are separated by blank lines or indents, and
// rejoins lines that were only broken to fit a margin.
func plainText(text string) draft {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	margin, wrapped := wrapMargin(lines)

	var (
		result    draft
		paragraph strings.Builder
		previous  string
	)
	for _, line := range lines {
		indented := indent(line) > indent(previous)
		switch {
		case line == "" || indented && endsSentence(previous) || !wrapped && width(previous) > widestMargin:
			result.add(paragraph.String(), false)
			paragraph.Reset()
		case wrapped && !indented && reachesMargin(previous, line, margin):
			paragraph.WriteByte(' ')
		default:
			paragraph.WriteByte('\n')
		}
		paragraph.WriteString(strings.TrimSpace(line))
		previous = line
	}
	result.add(paragraph.String(), false)
	return result
}

// The margins that editors and typists wrap at, in characters.
const (
	narrowestMargin = 55
	widestMargin    = 120
)

// wrapMargin finds the width that the lines were wrapped at, if they were.
func wrapMargin(lines []string) (margin int, wrapped bool) {
	var widths []int
	midSentence := 0
	for _, line := range lines {
		if width(line) >= narrowestMargin {
			widths = append(widths, width(line))
			if !endsSentence(line) {
				midSentence++
			}
		}
	}
	if midSentence <= len(widths)/2 {
		return 0, false
	}
	slices.Sort(widths)
	margin = widths[len(widths)*3/4]
	return margin, margin <= widestMargin
}

// reachesMargin reports whether line ends because next's first word would not
// have fitted. Wrapping by eye leaves some slack.
func reachesMargin(line, next string, margin int) bool {
	const slack = 12
	firstWord, _, _ := strings.Cut(strings.TrimSpace(next), " ")
	return width(line)+1+width(firstWord) > margin-slack
}

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return strings.ContainsRune(`.!?…"'”’`, last)
}

func width(line string) int  { return utf8.RuneCountInString(line) }
func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
