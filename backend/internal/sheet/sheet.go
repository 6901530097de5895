// Package sheet writes tables for spreadsheets.
package sheet

import (
	"bytes"
	"encoding/csv"
	"strings"

	"storyshelf/backend/internal/terms"
)

// CSV returns rows as a file in which every cell is one line of text, never a formula.
func CSV(rows [][]string) []byte {
	file := bytes.NewBufferString("\ufeff") // without which Excel does not read it as UTF-8
	table := csv.NewWriter(file)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = asText(terms.Printable(cell))
		}
		_ = table.Write(cells) // a Buffer cannot fail
	}
	table.Flush()
	return file.Bytes()
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
