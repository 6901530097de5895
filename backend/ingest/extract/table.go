package extract

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/internal/jsonl"
)

// tableFormats has a reader for each kind of table. One may insist on a column
// for the genre. After an error about one row, it goes on to the next.
var tableFormats = map[string]func(name, text string, needsGenre bool) iter.Seq2[record, error]{
	".csv": csvRecords, ".tsv": csvRecords, ".jsonl": jsonRecords, ".ndjson": jsonRecords,
}

// record is a row as its file has it. JSON names match in any letter case.
type record struct {
	ID, Title                  scalar
	Author, Genre, Text, Story values
	line                       int
}

func (r record) text() string {
	return cmp.Or(r.Text.joined(structure.NewParagraph), r.Story.joined(structure.NewParagraph))
}

func (r record) author() string { return structure.TidyLine(r.Author.joined(" and ")) }

// values is a JSON string, or a list of them.
type values []string

func (v *values) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]string)(v))
	}
	*v = values{""}
	return json.Unmarshal(data, &(*v)[0])
}

// given leaves out the blank ones.
func (v values) given() []string { return slices.DeleteFunc(slices.Clone(v), isBlank) }

func (v values) joined(between string) string {
	return strings.TrimSpace(strings.Join(v.given(), between))
}

// scalar is a JSON string, or a number as it is written. Anything else is empty.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	var number json.Number
	if json.Unmarshal(data, (*string)(s)) != nil && json.Unmarshal(data, &number) == nil {
		*s = scalar(number)
	}
	return nil
}

func readTable(files fs.FS, name string, limit int) (string, error) {
	data, err := readFile(files, name, limit)
	if err != nil {
		return "", explain(baseName(name), err)
	}
	text, err := decode(data, 0)
	if err == nil && strings.TrimSpace(text) == "" {
		return "", invalid("%s is empty; choose another file.", baseName(name))
	}
	return text, explain(baseName(name), err)
}

func jsonRecords(name, text string, _ bool) iter.Seq2[record, error] {
	return func(yield func(record, error) bool) {
		for line, err := range jsonl.Read[record](name, strings.NewReader(text)) {
			if line.Value.line = line.Number; !yield(line.Value, err) {
				return
			}
		}
	}
}
