package ingest_test

import (
	"context"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

func (d desk) writeThree() string {
	for i, name := range []string{"a.txt", "b.txt", "c.txt"} {
		d.write(name, tale(uint64(i), 2))
	}
	return d.dir
}

func (d desk) resume() {
	require.NoError(d, d.importer().Resume(d.Context(), reporting(func(story.Addition) {})))
}

func TestClosingLeavesFilesToResumeAndCancellingDoesNot(t *testing.T) {
	for cause, want := range map[error]int{jobs.ErrClosing: 3, context.Canceled: 1} {
		d := newDesk(t)
		ctx, cancel := context.WithCancelCause(t.Context())
		err := d.importer().Add(ctx, []string{d.writeThree()}, reporting(func(story.Addition) {
			d.resume() // which must leave a live import's files alone
			cancel(cause)
		}))
		require.ErrorIs(t, err, context.Canceled)
		require.Len(t, d.stories(), 1)

		d.resume()
		assert.Len(t, d.stories(), want)
		assert.Zero(t, d.queue().Files)
	}
}

func TestCancellingTheQueueStopsATable(t *testing.T) {
	d := newDesk(t)
	table := d.write("a.csv", "text\n"+tale(1, 1)+"\n"+tale(2, 1))
	err := d.importer().Add(t.Context(), []string{table}, reporting(func(story.Addition) { assert.NoError(t, d.library.CancelQueue(t.Context())) }))
	require.ErrorIs(t, err, context.Canceled)
	assert.Len(t, d.stories(), 1)
}

func TestAWaitingFileThatIsAwayIsNotLostSilently(t *testing.T) {
	d := newDesk(t)
	release, err := d.library.Enqueue(t.Context(), []story.File{{Path: "/away/dropped.txt", Stamp: "1"}, {Path: "/away/watched.txt", Stamp: "1", Watched: true}})
	require.NoError(t, err)
	release()
	d.resume()

	require.Len(t, d.failures(), 1)
	stamps, err := d.library.Stamps(t.Context())
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"/away/dropped.txt": "1"}, stamps, "the watcher reads a file that has no stamp")
}

// crashingReader never returns from b.txt, as if it had taken the process with it.
type crashingReader struct{ *extract.Reader }

func (r crashingReader) Read(ctx context.Context, files fs.FS, name string) iter.Seq2[story.Document, error] {
	if filepath.Base(name) == "b.txt" {
		runtime.Goexit()
	}
	return r.Reader.Read(ctx, files, name)
}

func TestAFileThatCrashesItsReaderIsSetAside(t *testing.T) {
	d := newDesk(t)
	importer, quiet := d.importer(), reporting(func(story.Addition) {})
	importer.Reader = crashingReader{extract.NewReader()}
	var process sync.WaitGroup
	folder := d.writeThree()
	process.Go(func() { assert.NoError(t, importer.Add(t.Context(), []string{folder}, quiet)) })
	for range 2 {
		process.Wait()
		process.Go(func() { assert.NoError(t, importer.Resume(t.Context(), quiet)) })
	}
	process.Wait()

	assert.Len(t, d.stories(), 2)
	require.Len(t, d.failures(), 1)
	assert.Contains(t, d.failures()[0].Error, "stopped twice while reading b.txt")
	assert.Equal(t, story.StatusAdded, d.add(d.failures()[0].Path)[0].Status, "a person may retry it")
}

// counter stands in for an embedder where only the number of passages matters.
type counter struct{ texts []string }

func (c *counter) EmbedPassages(_ context.Context, texts []string) (vectors [][]float32, _ error) {
	c.texts = append(c.texts, texts...)
	for range texts {
		vectors = append(vectors, []float32{1})
	}
	return vectors, nil
}

// index returns the texts that it embedded.
func (d desk) index(ids ...string) []string {
	var embedder counter
	indexer := ingest.Indexer{
		Backlog:  d.library,
		Embedder: func() (string, ingest.Embedder, error) { return "counter", &embedder, nil },
		Turn:     func(_ context.Context, work func() error) error { return work() },
	}
	require.NoError(d, indexer.Index(d.Context(), ids, func(story.Progress) {}))
	return embedder.texts
}

func TestIndexingIsPausedCancelledAndResumed(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	named := d.add(d.writeThree())[0]

	require.NoError(t, d.library.PauseQueue(ctx))
	assert.Empty(t, d.index())
	assert.NotEmpty(t, d.index(named.ID), "a command finishes its own stories")
	assert.Equal(t, 2, d.queue().Stories)

	require.NoError(t, d.library.CancelQueue(ctx))
	assert.Equal(t, story.Queue{Cancelled: 2}, d.queue())
	d.add(d.write("long.txt", tale(9, 30)), d.write("fox.txt", fox))
	assert.Equal(t, fox, d.index()[0], "the shortest story goes first")
	assert.Equal(t, story.Queue{Cancelled: 2}, d.queue())

	require.NoError(t, d.library.ResumeQueue(ctx))
	waiting := d.queue().Passages
	assert.Len(t, d.index(), int(waiting))
	assert.Zero(t, d.queue())
}

func TestAParagraphAddedToChapterOneEmbedsUnderTwoPercentAgain(t *testing.T) {
	original, err := os.ReadFile(testenv.Data(t, "novels", "the-hound-of-the-baskervilles.txt"))
	require.NoError(t, err)
	d, text := newDesk(t), string(original)
	d.add(d.write("hound.txt", text))
	whole := len(d.index())

	edited := strings.Replace(text, "Mr. Sherlock Holmes, who was", fox+" It snowed.\n\nMr. Sherlock Holmes, who was", 1)
	require.Equal(t, story.StatusUpdated, d.add(d.write("hound.txt", edited))[0].Status)
	again := len(d.index())
	t.Logf("embedded %d of %d passages again", again, whole)
	assert.Positive(t, again)
	assert.Less(t, again*50, whole)

	d.add(d.write("hound-v2.txt", strings.Replace(edited, "It snowed.", "It thawed.", 1)))
	assert.Less(t, len(d.index())*50, whole, "a new draft borrows vectors too")
}
