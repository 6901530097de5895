// Package jsonl reads files that hold one JSON object on each line.
package jsonl

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"storyshelf/backend/story"
)

const maxLineMB = 50

// Line is a value, with the number of the line that held it.
type Line[T any] struct {
	Number int
	Value  T
}

// Read yields each line that is not blank, as it arrives. For a bad
// line it yields an error that names the file and the line, and then goes on.
func Read[T any](name string, file io.Reader) iter.Seq2[Line[T], error] {
	return func(yield func(Line[T], error) bool) {
		lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
		lines.Buffer(nil, maxLineMB*1_000_000)
		for number := 1; lines.Scan(); number++ {
			if len(bytes.TrimSpace(lines.Bytes())) == 0 {
				continue
			}
			var value T
			err := json.Unmarshal(lines.Bytes(), &value)
			if err != nil {
				err = story.Errorf(story.CodeInvalid, "Line %d of %s is not a JSON object with the expected fields; correct it.", number, name).Because(err)
			}
			if !yield(Line[T]{number, value}, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			yield(Line[T]{}, story.Errorf(story.CodeInvalid, "%s cannot be read; it must be a file with no line over %d MB.", name, maxLineMB).Because(err))
		}
	}
}
