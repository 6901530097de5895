package extract

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// brokenWord matches the rest of a word after a soft hyphen, which goes back to the line above.
var brokenWord = regexp.MustCompile(`\x{ad}\n *(\S+)\s?`)

func textFile(_ context.Context, _ string, data []byte) (draft, error) {
	text, err := decode(data, 0)
	return plainText(text), err
}

// plainText reads paragraphs that are separated by blank lines or indents, and
// rejoins lines that were only broken to fit a margin.
func plainText(text string) draft {
	var result draft
	lines := strings.Split(tidy(brokenWord.ReplaceAllString(joinPages(text), "$1\n")), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	page := measure(lines)
	lines = append(append([]string{""}, lines...), "")

	var paragraph strings.Builder
	for i := 1; i < len(lines)-1; i++ {
		joint := page.joint(lines[i-1], lines[i], lines[i+1])
		if joint == newParagraph {
			result.add(paragraph.String(), 0)
			paragraph.Reset()
		}
		paragraph.WriteString(joint + strings.TrimSpace(lines[i]))
	}
	result.add(paragraph.String(), 0)
	return result
}

// What may stand between two lines.
const (
	newParagraph = "\n\n"
	lineBreak    = "\n"
	wrap         = " "
)

// layout is how a file's lines were broken.
type layout struct {
	wrapped bool
	margin  int
}

// joint decides what goes between previous and line.
func (l layout) joint(previous, line, next string) string {
	isHeading := func(line string) bool { return unstyledLevel(strings.TrimSpace(line)) > 0 }
	indented := indent(line) > indent(previous)
	wraps := l.wrapped && !indented && reachesMargin(previous, line, l.margin) && !hasColumns(previous)
	switch {
	case line == "":
		return newParagraph
	case wraps && !endsSentence(previous):
		return wrap
	case isHeading(previous) && next == "" && width(line) < narrowestMargin && !endsSentence(line):
		return lineBreak // the chapter's title, under its number
	case isHeading(previous), isHeading(line), indented && endsSentence(previous):
		return newParagraph
	case wraps:
		return wrap
	case !l.wrapped && (endsSentence(previous) || max(width(previous), width(line)) >= narrowestMargin):
		return newParagraph // a word processor puts each paragraph on one line
	default:
		return lineBreak
	}
}

// The margins that editors and typists wrap at, in characters.
const (
	narrowestMargin = 55
	widestMargin    = 120
)

// measure finds the width that the lines were wrapped at, if they were.
func measure(lines []string) layout {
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
		return layout{}
	}
	slices.Sort(widths)
	margin := widths[len(widths)*3/4]
	return layout{wrapped: margin <= widestMargin, margin: margin}
}

// reachesMargin reports whether line ends because next's first word would not
// have fitted. Wrapping by eye leaves some slack.
func reachesMargin(line, next string, margin int) bool {
	const slack = 12
	firstWord, _, _ := strings.Cut(strings.TrimSpace(next), " ")
	return width(line)+1+width(firstWord) > margin-slack
}

// hasColumns is true of a line that is wide only because part of it is set at
// the right, like a page number in the contents or a manuscript's word count.
func hasColumns(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Contains(line, "      ") || strings.Contains(line, "\t\t") || strings.Contains(line, "......")
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	return strings.ContainsRune(`.!?…"'”’`, last)
}

func width(line string) int  { return utf8.RuneCountInString(line) }
func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
