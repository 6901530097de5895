package extract

import (
	"iter"
	"slices"
	"strings"
)

// quoteSpeech puts the quoting of CSV around cells whose quotation marks are their own. Spreadsheets
// quote tab-separated cells, but most other programs write them as they are. Lines keep their numbers.
func quoteSpeech(text string) string {
	quoted, bare := false, false
	for _, cells := range tabbedRows(text) {
		bare = bare || cells == nil
		quoted = quoted || slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, "\"\t\n") })
	}
	if !bare {
		return text
	}
	var out strings.Builder
	for row, cells := range tabbedRows(text) {
		// Among quoted rows, a mark that is left open is a fault, and is reported as one.
		if quoted && (cells != nil || strings.Count(row, `"`)%2 == 1) {
			out.WriteString(row)
			continue
		}
		for line := range strings.Lines(row) {
			if line = strings.TrimSuffix(line, "\n"); line != "" {
				out.WriteString(`"` + strings.ReplaceAll(strings.ReplaceAll(line, `"`, `""`), "\t", "\"\t\"") + `"`)
			}
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// tabbedRows yields each row as it is written, with its cells. A line that breaks the rules of quoting has none.
func tabbedRows(text string) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for text != "" {
			length := len(text)
			if end := strings.IndexByte(text, '\n'); end >= 0 {
				length = end + 1
			}
			cells := []string{}
			if strings.Contains(text[:length], `"`) {
				table := openTable(text, '\t')
				var err error
				if cells, err = table.Read(); err == nil {
					length = int(table.InputOffset())
				} else {
					cells = nil
				}
			}
			if !yield(text[:length], cells) {
				return
			}
			text = text[length:]
		}
	}
}
