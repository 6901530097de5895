package rtf_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract/internal/rtf"
	"storyshelf/backend/internal/testenv"
)

func FuzzParse(f *testing.F) {
	testenv.Seed(f, novel+"}")
	testenv.Seed(f, `\bin99999999999 \uc-1\u99999999999\outlinelevel2147483647\'g\'`)
	for _, c := range bodies {
		testenv.Seed(f, c.source+"}")
	}
	f.Fuzz(func(t *testing.T, body string) {
		data := []byte(`{\rtf1 ` + body)
		doc, err := rtf.Parse(t.Context(), data)
		if err != nil {
			require.Contains(t, []error{rtf.ErrCutOff, rtf.ErrTooDeep}, err)
			require.Zero(t, doc)
			return
		}
		all := doc.Title + doc.Author
		for _, b := range doc.Blocks {
			require.NotEmpty(t, b.Text)
			require.Equal(t, strings.TrimSpace(b.Text), b.Text)
			require.NotContains(t, b.Text, "\n\n")
			require.True(t, 0 <= b.Level && b.Level <= 9, "level %d", b.Level)
			all += strings.ReplaceAll(b.Text, "\n", " ")
		}
		require.True(t, utf8.ValidString(all))
		require.False(t, strings.ContainsFunc(all, unicode.IsControl))
		require.LessOrEqual(t, utf8.RuneCountInString(all), len(data), "text came from nowhere")

		// A shorter file is refused, or else has lost only what followed the closing brace.
		if cut, err := rtf.Parse(t.Context(), data[:len(data)-1]); err == nil {
			require.Equal(t, doc, cut)
		}
	})
}
