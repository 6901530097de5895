package layout_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
	"storyshelf/backend/internal/testenv"
)

// FuzzBlocks sets pages, which form feeds divide, and then knocks their lines about.
func FuzzBlocks(f *testing.F) {
	testenv.Seed(f, "##Title\n\n  It rained for a week, and ex-\ntra hard.\n\n1\f#Two\n\n  Then—\nsnow.\n\n2", "Title\nTwo", []byte{})
	testenv.Seed(f, "#####T\n   he end came soon\n   after that.\fDoe / END / 2\n\nxiv", "", []byte{0, 12, 0, 0, 0, 0})
	testenv.Seed(f, "Chapter 1\n#Ebb\nA left column of prose\nA right column of prose", "Ebb\nChapter 1", []byte{0, 0, 0, 0, 0, 0, 0, 0, 0, 127, 244, 0})
	testenv.Seed(f, "#####A\n   n east gust rose\nat noon.\n\nEND\nEND", "", []byte{})
	testenv.Seed(f, "雨が\n止んだ-\n\u00ad\n-", "\n", []byte{128, 128, 128})
	f.Fuzz(func(t *testing.T, text, bookmarks string, knocks []byte) {
		var pages []layout.Page
		var printed strings.Builder
		for sheet := range strings.SplitSeq(strings.ToValidUTF8(text, ""), "\f") {
			lines := page(strings.Split(sheet, "\n")...)
			for i, l := range lines {
				var by [3]byte
				knocks = knocks[copy(by[:], knocks):]
				lines[i] = line(strings.TrimSpace(l.Text), l.Left+float64(int8(by[0])), l.Baseline+float64(int8(by[1])), max(0, l.Size+float64(int8(by[2]))))
				printed.WriteString(l.Text)
			}
			pages = append(pages, lines)
		}
		var outline []layout.Bookmark
		for i, title := range strings.Split(strings.ToValidUTF8(bookmarks, ""), "\n") {
			outline = append(outline, layout.Bookmark{Title: strings.TrimSpace(title), Page: i / 2, Depth: i % 3})
		}
		before := slices.Concat(pages...)

		blocks := layout.Blocks(pages, outline)
		require.Equal(t, before, slices.Concat(pages...), "the pages were changed")
		require.Equal(t, blocks, layout.Blocks(pages, outline), "the same file must give the same story")
		for _, b := range blocks {
			require.NotEmpty(t, b.Text)
			require.True(t, utf8.ValidString(b.Text))
			require.Equal(t, strings.TrimSpace(b.Text), b.Text)
			require.GreaterOrEqual(t, b.Level, 0)
		}

		unread := map[rune]int{}
		for _, r := range printed.String() {
			unread[r]++
		}
		for _, b := range layout.Blocks(pages, nil) {
			for _, r := range b.Text {
				unread[r]--
			}
		}
		// One page with no number on it has no header to lose.
		losesNothing := len(pages) == 1 && !strings.ContainsAny(text, "0123456789ivxlcdm")
		for r, count := range unread {
			if unicode.IsLetter(r) {
				require.GreaterOrEqual(t, count, 0, "%q was invented", r)
				require.False(t, losesNothing && count > 0, "%q was lost", r)
			}
		}
	})
}
