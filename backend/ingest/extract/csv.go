package extract

import (
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
)

func csvRecords(name, text string, needsGenre bool) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		table, header, err := findHeader(name, text, needsGenre)
		if err == nil && table.Comma == '\t' {
			table, header, err = findHeader(name, quoteSpeech(text), needsGenre)
		}
		if err != nil {
			yield(record{}, err)
			return
		}
		for {
			if row, err := csvRecord(name, table, header); errors.Is(err, io.EOF) || !yield(row, err) {
				return
			}
		}
	}
}

func openTable(text string, separator rune) *csv.Reader {
	table := csv.NewReader(strings.NewReader(text))
	table.Comma, table.FieldsPerRecord, table.TrimLeadingSpace = separator, -1, separator != '\t'
	return table
}

func csvRecord(name string, table *csv.Reader, header []string) (record, error) {
	cells, err := table.Read()
	if broken, ok := errors.AsType[*csv.ParseError](err); ok && broken.Line > broken.StartLine {
		return record{}, invalid("Lines %d to %d of %s were not read, because a quotation mark is stray or never closed; close the cell, and double any inside it.",
			broken.StartLine, broken.Line, name)
	} else if ok {
		return record{}, invalid("Line %d of %s has a stray quotation mark; put the cell in quotation marks, and double any inside it.", broken.StartLine, name)
	} else if err != nil {
		return record{}, err
	}
	line, _ := table.FieldPos(0)
	if extra := cells[min(len(header), len(cells)):]; strings.TrimSpace(strings.Join(extra, "")) != "" {
		return record{}, invalid("Line %d of %s has more cells than the header; put quotation marks around text that holds a “%c”.", line, name, table.Comma)
	}
	cell := func(column string) string {
		if at := slices.Index(header, column); at >= 0 && at < len(cells) {
			return cells[at]
		}
		return ""
	}
	return record{
		ID: scalar(cell("id")), Title: scalar(cell("title")), Author: values{cell("author")},
		Genre: values{cell("genre")}, Text: values{cell("text")}, Story: values{cell("story")}, line: line,
	}, nil
}

// findHeader returns a reader that stands after the row of column names. That row
// settles the separator, and anything above it is a title. The row that names
// most columns wins, because a title or a cell may be the one word "story".
func findHeader(name, text string, needsGenre bool) (*csv.Reader, []string, error) {
	const rowsSearched = 20
	var best struct {
		separator  rune
		row, known int
		header     []string
	}
	sawGenre := false
	for _, separator := range ",;\t|" {
		table := openTable(text, separator)
		for row := range rowsSearched {
			header, _ := table.Read() // a title need not be valid CSV
			known := 0
			for i, cell := range header {
				if header[i] = strings.ToLower(strings.TrimSpace(cell)); hasWord("id title author genre text story", header[i]) {
					known++
				}
			}
			hasGenre, hasText := slices.Contains(header, "genre"), slices.Contains(header, "text") || slices.Contains(header, "story")
			if sawGenre = sawGenre || hasGenre; hasText && (hasGenre || !needsGenre) && known > best.known {
				best.separator, best.row, best.known, best.header = separator, row, known, header
			}
		}
	}
	if best.header == nil {
		missing := "“text” or “story”"
		if needsGenre && !sawGenre {
			missing = "“genre”"
		}
		return nil, nil, invalid("%s has no column called %s; name the columns in its first row.", name, missing)
	}
	table := openTable(text, best.separator)
	for range best.row + 1 {
		_, _ = table.Read()
	}
	return table, best.header, nil
}
