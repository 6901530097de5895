package export

import (
	"regexp"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
)

var (
	// markup matches what has a meaning anywhere in a line, in CommonMark or GitHub's dialect.
	markup = regexp.MustCompile("[\\\\`*_\\[\\]#|~$@]")
	// addressMark is the place where a bare address would become a link.
	addressMark = regexp.MustCompile(`(?i)(\bwww|\bhttps?|\bftp)([.:])`)
	// blockMark begins a list or underlines a heading.
	blockMark = regexp.MustCompile(`^([-+=])|^(\d+)([.)])`)
)

// plain returns text as one line of Markdown that shows exactly those words.
func plain(text string) string {
	text = terms.OneLine(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text))
	text = markup.ReplaceAllString(text, `\$0`)
	text = addressMark.ReplaceAllString(text, `$1\$2`)
	text = blockMark.ReplaceAllString(text, `$2\$1$3`)
	// Entities, as not every viewer honours a backslash before HTML.
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

// page is a run of Markdown blocks. Its methods take Markdown, so text goes through plain first.
type page struct{ blocks []string }

func (p *page) add(block string) {
	if block != "" {
		p.blocks = append(p.blocks, block)
	}
}

func (p *page) table(header []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{line(header), strings.Repeat("| --- ", len(header)) + "|"}
	for _, row := range rows {
		lines = append(lines, line(row))
	}
	p.add(strings.Join(lines, "\n"))
}

func (p *page) String() string { return strings.Join(p.blocks, "\n\n") + "\n" }
