package library

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
)

func newPath(t *testing.T) string {
	t.Helper()
	return filepath.Join(t.TempDir(), "Zoë's #1 shelf? 100%", "library.db")
}

func open(t *testing.T, path string) *Library {
	t.Helper()
	library, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, library.Close()) })
	return library
}

// document has one chapter for each text.
func document(id string, chapters ...string) story.Document {
	doc := story.Document{Story: story.Story{ID: id, Title: id, Genres: []string{}, Labels: []string{}}}
	for _, text := range chapters {
		doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: len(doc.Text), End: len(doc.Text + text)}})
		doc.Text += text
	}
	return doc
}

func save(t *testing.T, library *Library, doc story.Document) {
	t.Helper()
	_, saved, err := library.Save(t.Context(), doc, split.Passages(doc), nil)
	require.NoError(t, err)
	require.True(t, saved)
}

func textsOf(t *testing.T, library *Library, hits []vector.Hit, err error) []string {
	t.Helper()
	require.NoError(t, err)
	var texts []string
	for _, hit := range hits {
		passages, err := library.Passages(t.Context(), []int64{hit.PassageID})
		require.NoError(t, err)
		texts = append(texts, passages[hit.PassageID].Text)
	}
	return texts
}

func search(t *testing.T, library *Library, filter vector.Filter, words ...string) []string {
	t.Helper()
	hits, err := library.SearchWords(t.Context(), words, filter, 10)
	return textsOf(t, library, hits, err)
}

func TestAStoryComesBackWholeFromAPrivateFile(t *testing.T) {
	path, want := newPath(t), document("fox", "Füchse run.", "Foxes'); DROP TABLE stories; -- sleep.")
	save(t, open(t, path), want)

	got, err := open(t, path).Document(t.Context(), "fox")
	require.NoError(t, err)
	want.AddedAt, want.Unindexed, want.FileTitle, want.Version, want.State = got.AddedAt, 2, "fox", 1, story.Unread
	assert.Equal(t, want, got)
	for _, file := range []string{path, path + "-wal"} {
		info, err := os.Stat(file)
		require.NoError(t, err)
		assert.Equal(t, os.FileMode(0o600), info.Mode().Perm(), file)
	}
}

func TestWordSearchStemsFiltersAndObeysNoOperators(t *testing.T) {
	library := open(t, newPath(t))
	save(t, library, document("fox", "The fox was running.", "The fox sat near a café."))
	save(t, library, document("hen", "The hen runs."))

	assert.Equal(t, []string{"The hen runs.", "The fox was running."}, search(t, library, vector.Filter{}, "run"))
	assert.Equal(t, []string{"The fox was running."}, search(t, library, vector.Filter{StoryIDs: []string{"fox"}, UntilChapter: 1}, "run", "cafe"))
	assert.Equal(t, []string{"The fox sat near a café."}, search(t, library, vector.Filter{}, "NEAR", `"`, "text:*", "NOT"))
	assert.Empty(t, search(t, library, vector.Filter{}))
}

func TestAMirrorFollowsAnotherProcessThroughEditAndRemoval(t *testing.T) {
	path := newPath(t)
	writer, reader := open(t, path), open(t, path)
	mirror := vector.Mirror{Source: reader, Store: exact.New()}
	found := func() []string {
		hits, err := mirror.Search(t.Context(), []float32{0.6, 0.8}, vector.Filter{}, 10)
		return textsOf(t, reader, hits, err)
	}
	embed := func() {
		batch, pending, err := writer.Unembedded(t.Context(), nil, 10)
		require.NoError(t, err)
		require.EqualValues(t, 1, pending)
		require.NoError(t, writer.SaveVectors(t.Context(), "e5-small-v2", batch, [][]float32{{0.6, 0.8}}))
	}

	save(t, writer, document("fox", "A red fox."))
	assert.Empty(t, found())
	embed()
	assert.Equal(t, []string{"A red fox."}, found())

	save(t, writer, document("fox", "A grey fox."))
	assert.Empty(t, found())
	assert.Empty(t, search(t, reader, vector.Filter{}, "red"))
	embed()
	assert.Equal(t, []string{"A grey fox."}, found())

	require.NoError(t, writer.Remove(t.Context(), "fox"))
	assert.Empty(t, found())
	assert.Empty(t, search(t, reader, vector.Filter{}, "fox"))
}

func TestVectorsOfAnotherEmbedderAreDroppedAndNeverMixedIn(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	save(t, library, document("fox", "Foxes run."))
	embed := func(embedder string) (pending int64) {
		passages, _, err := library.Unembedded(ctx, nil, 10)
		require.NoError(t, err)
		require.NoError(t, library.SaveVectors(ctx, embedder, passages, [][]float32{{1, 0}}))
		_, pending, err = library.Unembedded(ctx, nil, 10)
		require.NoError(t, err)
		return pending
	}
	require.Zero(t, embed("e5-small-v2"))

	require.NoError(t, library.AdoptEmbedder(ctx, "other"))
	revisions, err := library.Revisions(ctx)
	require.NoError(t, err)
	assert.Empty(t, revisions)
	assert.Len(t, search(t, library, vector.Filter{}, "foxes"), 1)
	assert.EqualValues(t, 1, embed("e5-small-v2"), "a batch that was under way is too late")
	assert.Zero(t, embed("other"))
}

func TestRacingProcessesStoreOneCopy(t *testing.T) {
	path, doc := newPath(t), document("", "A fox.")
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			library, err := Open(t.Context(), path)
			if assert.NoError(t, err) {
				_, _, err = library.Save(t.Context(), doc, nil, nil)
				assert.NoError(t, err)
				assert.NoError(t, library.Close())
			}
		})
	}
	group.Wait()

	stories, err := open(t, path).Stories(t.Context())
	require.NoError(t, err)
	assert.Len(t, stories, 1)
}

func TestAFullDiskLosesNothing(t *testing.T) {
	library := open(t, newPath(t))
	library.db.SetMaxOpenConns(1) // the page limit belongs to a connection
	before, longer := document("fox", "A red fox."), document("fox", strings.Repeat("A longer fox. ", 5000))
	save(t, library, before)
	_, err := library.db.ExecContext(t.Context(), `PRAGMA max_page_count = 1`)
	require.NoError(t, err)

	_, _, err = library.Save(t.Context(), longer, split.Passages(longer), nil)
	assert.True(t, story.Is(err, story.CodeDiskFull), err)
	after, err := library.Document(t.Context(), "fox")
	require.NoError(t, err)
	assert.Equal(t, before.Text, after.Text)

	_, err = library.db.ExecContext(t.Context(), `PRAGMA max_page_count = 100000`)
	require.NoError(t, err)
	save(t, library, longer)
}

func TestANewerUnreleasedOrDamagedLibraryIsRefusedUntouched(t *testing.T) {
	ofFormat := func(version string) string {
		library := open(t, newPath(t))
		require.NoError(t, library.exec(t.Context(), `PRAGMA user_version = `+version))
		require.NoError(t, library.Close())
		return library.path
	}
	damaged := filepath.Join(t.TempDir(), "library.db")
	require.NoError(t, os.WriteFile(damaged, []byte(strings.Repeat("not a database ", 100)), 0o600))

	for path, want := range map[string]string{
		ofFormat("99"): "newer Storyshelf", ofFormat("1"): "first release", ofFormat("4"): "first release", damaged: "is damaged",
	} {
		before, err := os.ReadFile(path)
		require.NoError(t, err)
		_, err = Open(t.Context(), path)
		require.ErrorContains(t, err, want)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, before, after)
	}
}
