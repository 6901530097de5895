package library

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// chronicle has ten words for each day from first up to end.
func chronicle(first, end int) string {
	var text strings.Builder
	for day := first; day < end; day++ {
		fmt.Fprintf(&text, "On day %d the keeper counted %d gulls at dawn.\n\n", day, day*7)
	}
	return text.String()
}

func draftOf(text string) story.Document {
	doc := document("log", text)
	doc.Words = len(strings.Fields(text))
	return doc
}

func numbers(t *testing.T, library *Library, id string) (all []int) {
	t.Helper()
	versions, err := library.History(t.Context(), id)
	require.NoError(t, err)
	for _, v := range versions {
		all = append(all, v.Version)
	}
	return all
}

func TestCloseSavesAreThinnedButNoneThatMatters(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	texts := map[int]string{}
	for n := 1; n <= 50; n++ {
		first := 0
		if n > 5 {
			first = 30 // The sixth save cuts the opening.
		}
		if texts[n] = chronicle(first, 1000+n); n == 10 {
			texts[n] = texts[8]
			require.NoError(t, library.Restore(ctx, "log", 8, derive))
		} else {
			save(t, library, draftOf(texts[n]))
		}
		// Twelve saves an hour; the first two hours were long ago.
		require.NoError(t, library.exec(ctx, `UPDATE history SET saved_at = strftime('%FT%TZ', iif(version < 24, '2020-01-01', date('now', '-2 days')), (version * 5) || ' minutes')`))
	}
	for range 10 {
		n := len(texts) + 1
		texts[n] = chronicle(30, 1000+n)
		save(t, library, draftOf(texts[n]))
	}

	kept := numbers(t, library, "log")
	assert.Equal(t, []int{1, 5, 9, 10, 23, 35, 41}, kept[:7], "the first, the cut, the displaced, the restored, a day's last, an hour's last")
	assert.Len(t, kept[6:], recentVersions)
	for _, n := range kept {
		old, err := library.VersionText(ctx, "log", n)
		require.NoError(t, err)
		assert.Equal(t, texts[n], old.Text)
	}
	_, err := library.VersionText(ctx, "log", 2)
	require.ErrorContains(t, err, "has no version 2")
	loose, err := collect(ctx, library, itself[int64], `SELECT hash FROM history_pieces EXCEPT SELECT value FROM history, json_each(pieces)`)
	require.NoError(t, err)
	assert.Empty(t, loose)
}

func TestHistoryOutlastsARepairAndIsErasedWithItsStory(t *testing.T) {
	path, ctx := newPath(t), t.Context()
	library := open(t, path)
	save(t, library, draftOf("The password is xylograph."))
	save(t, library, draftOf("The password is zeppelin."))
	require.NoError(t, library.Close())
	require.NoError(t, Repair(ctx, path, derive))

	library = open(t, path)
	old, err := library.VersionText(ctx, "log", 1)
	require.NoError(t, err)
	stored := string(packed([]byte(old.Text)))
	require.Contains(t, onDisk(t, path), stored)
	require.NoError(t, library.Remove(ctx, "log"))
	assert.NotContains(t, onDisk(t, path), stored)
}

func TestARestoreTakesNeitherADamagedTextNorAnotherStorys(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	save(t, library, draftOf("A red fox."))
	save(t, library, draftOf("A grey fox."))
	save(t, library, document("copy", "A red fox."))
	require.ErrorContains(t, library.Restore(ctx, "log", 1, derive), "in the library as “copy”")
	require.NoError(t, library.exec(ctx, `UPDATE history_pieces SET text = substr(text, 1, 20)`))
	require.ErrorContains(t, library.Restore(ctx, "log", 1, derive), "is damaged")
	require.NoError(t, library.Restore(ctx, "log", 2, derive))
	assert.Equal(t, []int{1, 2}, numbers(t, library, "log"))
}

func TestAStoryFromBeforeHistoryHasItsFirstVersion(t *testing.T) {
	ctx := t.Context()
	library := openFormat5(t, `
		INSERT INTO stories (id, title, file_title, author, path, words, digest) VALUES ('log', 'Log', 'Log', 'Ann', '/log.txt', 2, ?);
		INSERT INTO texts VALUES ('log', '[{"start": 0, "end": 6}]', 'A fox.')`, digestOf("A fox."))

	save(t, library, draftOf("A hen."))

	old, err := library.VersionText(ctx, "log", 1)
	require.NoError(t, err)
	assert.Equal(t, []any{"A fox.", "/log.txt", "Ann", 2}, []any{old.Text, old.Path, old.Author, old.Words})
}

// BenchmarkSavesOfANovel rewrites a sentence for each save. Run it with -benchtime 60x for an hour's work.
func BenchmarkSavesOfANovel(b *testing.B) {
	file, err := os.ReadFile(testenv.Data(b, "novels", "war-and-peace.txt"))
	require.NoError(b, err)
	library, err := Open(b.Context(), filepath.Join(b.TempDir(), "library.db"))
	require.NoError(b, err)
	defer library.Close()
	paragraphs := strings.Split(strings.ReplaceAll(string(file), "\r", ""), "\n\n")
	saves := 0
	saveAgain := func() {
		saves++
		paragraphs[saves*97%len(paragraphs)] += fmt.Sprintf(" The clock struck %d, and nobody in the house looked up.", saves)
		doc := draftOf(strings.Join(paragraphs, "\n\n"))
		_, _, err := library.Save(b.Context(), doc, split.Passages(doc), nil)
		require.NoError(b, err)
	}
	saveAgain()
	for b.Loop() {
		saveAgain()
	}
	size, err := collect(b.Context(), library, itself[float64], `SELECT sum(pgsize) FROM dbstat WHERE name LIKE '%history%'`)
	require.NoError(b, err)
	b.ReportMetric(size[0]/1e6, "history-MB")
}
