package extract

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"storyshelf/backend/jsonl"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// Rows reads a CSV or JSONL file with a genre and a text in each row.
func Rows(files fs.FS, name string) ([]story.Row, error) {
	parse, base := csvRows, baseName(name)
	switch extension(name) {
	case ".csv", ".tsv":
	case ".jsonl", ".ndjson":
		parse = jsonRows
	default:
		return nil, invalid("%s is not a table of examples; save it as .csv or .jsonl.", base)
	}
	text, err := readText(files, name)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, invalid("%s is empty; choose another file.", base)
	}
	records, err := parse(base, text)
	if err != nil {
		return nil, err
	}
	var rows []story.Row
	for _, r := range records {
		row := story.Row{Author: terms.OneLine(r.Author), Genre: terms.OneLine(r.Genre), Text: strings.TrimSpace(cmp.Or(r.Text, r.Story))}
		switch {
		case row == story.Row{}:
			continue
		case row.Genre == "":
			return nil, invalid("Line %d of %s has no “genre”; give it one, or take it out.", r.line, base)
		case row.Text == "":
			return nil, invalid("Line %d of %s has no “text” or “story”; give it one, or take it out.", r.line, base)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		return nil, invalid("%s has no examples in it; choose another file.", base)
	}
	return rows, nil
}

// record is a row as its file has it. JSON names match in any letter case.
type record struct {
	Author, Genre, Text, Story string
	line                       int
}

func jsonRows(name, text string) ([]record, error) {
	var records []record
	for line, err := range jsonl.Read[record](name, strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		line.Value.line = line.Number
		records = append(records, line.Value)
	}
	return records, nil
}

func csvRows(name, text string) ([]record, error) {
	table, header, err := findHeader(name, text)
	if err != nil {
		return nil, err
	}
	var records []record
	for {
		cells, err := table.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, invalid("Line %d of %s has a stray quotation mark; put the cell in quotation marks, and double any inside it.", broken.StartLine, name)
		}
		line, _ := table.FieldPos(0)
		if extra := cells[min(len(header), len(cells)):]; strings.TrimSpace(strings.Join(extra, "")) != "" {
			return nil, invalid("Line %d of %s has more cells than the header; put quotation marks around text that holds a “%c”.", line, name, table.Comma)
		}
		cell := func(column string) string {
			if at := slices.Index(header, column); at >= 0 && at < len(cells) {
				return cells[at]
			}
			return ""
		}
		records = append(records, record{Author: cell("author"), Genre: cell("genre"), Text: cell("text"), Story: cell("story"), line: line})
	}
}

// findHeader returns a reader that stands after the row of column names. That row
// settles the separator, and anything above it is a title.
func findHeader(name, text string) (*csv.Reader, []string, error) {
	const rowsSearched = 20
	missing := "“genre”"
	for _, separator := range ",;\t|" {
		table := csv.NewReader(strings.NewReader(text))
		table.Comma, table.FieldsPerRecord, table.TrimLeadingSpace = separator, -1, separator != '\t'
		for range rowsSearched {
			header, _ := table.Read() // a title need not be valid CSV
			for i, cell := range header {
				header[i] = strings.ToLower(strings.TrimSpace(cell))
			}
			if !slices.Contains(header, "genre") {
				continue
			}
			if slices.Contains(header, "text") || slices.Contains(header, "story") {
				return table, header, nil
			}
			missing = "“text” or “story”"
		}
	}
	return nil, nil, invalid("%s has no column called %s; name the columns in its first row.", name, missing)
}
