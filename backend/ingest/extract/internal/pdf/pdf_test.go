package pdf_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract/internal/pdf"
	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// TestReader has one Reader for all its parts, since compiling takes seconds.
func TestReader(t *testing.T) {
	reader, cache := pdf.NewReader(), t.TempDir()
	t.Cleanup(func() { assert.NoError(t, reader.Close()) })
	read := func(t *testing.T, s source) pdf.Document {
		t.Helper()
		doc, err := reader.Read(t.Context(), s.bytes(), cache)
		require.NoError(t, err)
		return doc
	}
	rain := show(10, 72, 700, "It rained for a week, and extra-", "ordinarily hard.")
	rained := []layout.Block{{Text: "It rained for a week, and extraordinarily hard."}}

	t.Run("says that its cache is unusable, and tries again for the next file", func(t *testing.T) {
		blocked := filepath.Join(t.TempDir(), "a file")
		require.NoError(t, os.WriteFile(blocked, nil, 0o600))
		_, err := reader.Read(t.Context(), source{pages: []string{rain}}.bytes(), blocked)
		assert.ErrorIs(t, err, pdf.ErrNoEngine)
	})

	t.Run("does not wait for the compiler once cancelled", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		_, err := reader.Read(ctx, source{pages: []string{rain}}.bytes(), cache)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Empty(t, compiled(t, cache))
	})

	t.Run("reads the metadata and the outline", func(t *testing.T) {
		assert.Equal(t, pdf.Document{
			Title: "Zoë", Author: "Jane Doe",
			Blocks: []layout.Block{{Text: "Wet", Level: 2}, rained[0], {Text: "Dry", Level: 3}, {Text: "It stopped."}},
		}, read(t, source{
			pages:   []string{rain, show(10, 72, 700, "It stopped.")},
			catalog: "/Outlines<</First 5 0 R>>",
			trailer: "/Info 7 0 R",
			extras:  []string{"<</Title(Wet)/Dest[3 0 R/Fit]/First 6 0 R>>", "<</Title(Dry)/A<</S/GoTo/D[4 0 R/Fit]>>>>", `<</Title(Zo\353)/Author( Jane\nDoe)>>`},
		}))
	})

	t.Run("ignores an outline that loops", func(t *testing.T) {
		assert.Equal(t, rained, read(t, source{
			pages:   []string{rain},
			catalog: "/Outlines<</First 4 0 R>>",
			extras:  []string{"<</Title(A)/Dest[3 0 R/Fit]/Next 5 0 R>>", "<</Title(B)/Dest[3 0 R/Fit]/Next 4 0 R>>"},
		}).Blocks)
	})

	t.Run("reads what a page shows", func(t *testing.T) {
		var across string
		for i, number := range []string{"one", "two", "six", "ten"} {
			across += show(10, 72, 700-12*i, "left of the page, "+number) + show(10, 220, 700-12*i, "right of the page, "+number)
		}
		for _, c := range []struct{ name, operators, want string }{
			{"a watermark", rain + "q .7 .7 -.7 .7 0 0 cm " + show(60, 300, 0, "DRAFT") + "Q", rained[0].Text},
			{"a page on its side", "0 1 -1 0 792 0 cm " + rain, rained[0].Text},
			{"a drop cap", show(30, 72, 688, "I") + show(10, 90, 700, "t rained for a week, and", "then it stopped."), "It rained for a week, and then it stopped."},
			{"columns drawn across", across, "left of the page, one left of the page, two left of the page, six left of the page, ten " +
				"right of the page, one right of the page, two right of the page, six right of the page, ten"},
			{"private glyphs", `BT /L 10 Tf 72 700 Td (Whi\001 c\002t?) Tj ET`, "Which cat?"},
			{"a surrogate pair and a control", show(10, 72, 700, `It rained \003 \004 and extra-`, "ordinarily hard."), "It rained 😀 and extraordinarily hard."},
			{"accents over letters", `BT /F 10 Tf 72 700 Td [(Caf\264) 600 (e Zoe) 600 (\250.)] TJ ET`, "Café Zoë."},
		} {
			assert.Equal(t, []layout.Block{{Text: c.want}}, read(t, source{pages: []string{c.operators}}).Blocks, c.name)
		}
	})

	t.Run("opens a file that has only an owner's password", func(t *testing.T) {
		assert.Equal(t, rained, read(t, restricted(t, rain)).Blocks)
	})

	t.Run("reads a whole file whose end marker is missing or buried", func(t *testing.T) {
		whole := source{pages: []string{rain}}.bytes()
		for _, data := range [][]byte{bytes.TrimSuffix(whole, []byte("%%EOF\n")), slices.Concat(whole, bytes.Repeat([]byte("<br>"), 2000))} {
			doc, err := reader.Read(t.Context(), data, cache)
			require.NoError(t, err)
			assert.Equal(t, rained, doc.Blocks)
		}
	})

	t.Run("refuses what it cannot read", func(t *testing.T) {
		const picture = "BI /W 1 /H 1 /CS /G /BPC 8 ID x EI\n"
		whole := source{pages: []string{rain, rain}}.bytes()
		locked := restricted(t, rain)
		locked.trailer = strings.Replace(locked.trailer, "/P -64", "/P -4", 1) // the empty password no longer fits
		for name, c := range map[string]struct {
			data []byte
			want error
		}{
			"text":           {[]byte("It rained."), pdf.ErrNotPDF},
			"half a file":    {whole[:len(whole)-200], pdf.ErrDamaged},
			"half an update": {slices.Concat(whole, []byte("9 0 obj\n<</Type/Page")), pdf.ErrDamaged},
			"only the ends":  {[]byte("%PDF-1.4 %%EOF"), pdf.ErrDamaged},
			"a lost page":    {bytes.Replace(whole, []byte("4 0 R ]"), []byte("99 0 R]"), 1), pdf.ErrDamaged},
			"a password":     {locked.bytes(), pdf.ErrPassword},
			"DRM":            {source{pages: []string{rain}, trailer: "/Encrypt<</Filter/EBX_HANDLER/V 4>>"}.bytes(), pdf.ErrDRM},
			"a scan":         {source{pages: []string{picture}}.bytes(), pdf.ErrScanned},
			"a stamped scan": {source{pages: slices.Repeat([]string{picture + show(10, 72, 20, "Scanned with a phone")}, 3)}.bytes(), pdf.ErrScanned},
			"a scan's cover": {source{pages: append(slices.Repeat([]string{picture}, 20), rain)}.bytes(), pdf.ErrScanned},
			"too many pages": {source{pages: make([]string, pdf.MaxPages+1)}.bytes(), pdf.ErrTooLong},
		} {
			_, err := reader.Read(t.Context(), c.data, cache)
			assert.ErrorIs(t, err, c.want, name)
		}
	})

	t.Run("is cancelled in the middle of a page, and reads on afterwards", func(t *testing.T) {
		endless := source{
			pages:  []string{strings.Repeat("/X0 Do ", 10_000)},
			extras: []string{stream("/Subtype/Form/BBox[0 0 1 1]", strings.Repeat("q Q ", 100_000))},
		}
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		defer cancel()
		started := time.Now()
		_, err := reader.Read(ctx, endless.bytes(), cache)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Less(t, time.Since(started), 10*time.Second, "the whole page takes many minutes")
		assert.Equal(t, rained, read(t, source{pages: []string{rain}}).Blocks)
	})

	t.Run("reads more pictures than fit in its memory", func(t *testing.T) {
		const pages = 28
		book := source{}
		for i := range pages {
			book.pages = append(book.pages, fmt.Sprintf("/X%d Do ", i)+rain)
			book.extras = append(book.extras, stream("/Subtype/Image/Width 1000/Height 10000/BitsPerComponent 8/ColorSpace/DeviceGray", strings.Repeat("x", 10_000_000)))
		}
		assert.Len(t, read(t, book).Blocks, pages)
	})

	t.Run("starts again from its cache", func(t *testing.T) {
		before := compiled(t, cache)
		require.NotEmpty(t, before)
		require.NoError(t, reader.Close())
		assert.Equal(t, rained, read(t, source{pages: []string{rain}}).Blocks)
		assert.Equal(t, before, compiled(t, cache))
	})
}

// compiled returns when each file in the cache was written.
func compiled(t *testing.T, cache string) map[string]time.Time {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(cache, "*", "*"))
	require.NoError(t, err)
	written := map[string]time.Time{}
	for _, name := range names {
		info, err := os.Stat(name)
		require.NoError(t, err)
		written[name] = info.ModTime()
	}
	return written
}
