package library

import (
	"context"
	"crypto/sha256"
	"fmt"
)

// Fingerprint sums up the schema, the stories and their index. It leaves out ids and dates, so
// libraries that were filled in the same way have the same one.
func (l *Library) Fingerprint(ctx context.Context) (string, error) {
	sum := sha256.New()
	for _, query := range []string{
		`SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name`,
		`SELECT json_array(path, title, author, predicted, chapters, text) FROM stories JOIN texts ON story_id = id ORDER BY path, digest`,
		`SELECT concat_ws(' ', chapter, start_byte, end_byte, text, hex(vector)) FROM passages JOIN vectors ON passage_id = id ORDER BY id`,
	} {
		rows, err := collect(ctx, l, itself[string], query)
		if err != nil {
			return "", err
		}
		for _, row := range rows {
			fmt.Fprintln(sum, row)
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12]), nil
}
