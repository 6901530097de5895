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

// Read yields a value for each line that is not blank, as it arrives. For a bad
// line it yields an error that names the file and the line, and then goes on.
func Read[T any](name string, file io.Reader) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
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
			if !yield(value, err) {
				return
			}
		}
		if err := lines.Err(); err != nil {
			var none T
			yield(none, story.Errorf(story.CodeInvalid, "%s cannot be read; it must be a file with no line over %d MB.", name, maxLineMB).Because(err))
		}
	}
}
