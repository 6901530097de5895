// Package jsonl reads files that hold one JSON object on each line.
package jsonl

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"storyshelf/backend/story"
)

const maxBytes = 200_000_000

// Read yields a value for each line that is not blank. For a bad line it
// yields an error that names the file and the line, and then goes on.
func Read[T any](name string, file io.Reader) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var none T
		data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxBytes+1))
		if err == nil && len(data) > maxBytes {
			err = story.Errorf(story.CodeInvalid, "%s is over the limit of %d MB; split it into smaller files.", name, maxBytes/1_000_000)
		}
		if err != nil {
			yield(none, err)
			return
		}
		number := 0
		for line := range bytes.Lines(data) {
			if number++; len(bytes.TrimSpace(line)) == 0 {
				continue
			}
			var value T
			err := json.Unmarshal(line, &value)
			if err != nil {
				err = story.Errorf(story.CodeInvalid, "Line %d of %s is not a JSON object with the expected fields; correct it.", number, name).Because(err)
			}
			if !yield(value, err) {
				return
			}
		}
	}
}
