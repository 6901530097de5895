package ingest_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// watch follows the desk's folder. The function that it returns waits for the next import.
func (d desk) watch(onAddition ...func()) (next func() []story.Addition) {
	return d.watchWith(ingest.Watcher{}, onAddition...)
}

func (d desk) watchWith(options ingest.Watcher, onAddition ...func()) (next func() []story.Addition) {
	require.NoError(d, d.library.Watch(d.Context(), d.dir))
	ctx, stop := context.WithCancel(d.Context())
	imports := make(chan []story.Addition, 10)
	var additions []story.Addition
	watcher := ingest.Watcher{
		Importer: d.importer(), Folders: d.library, Polls: options.Polls,
		Report: reporting(func(a story.Addition) {
			additions = append(additions, a)
			for _, call := range onAddition {
				call()
			}
		}),
		Done: func(err error) {
			assert.True(d, err == nil || story.Is(err, story.CodeCanceled), err)
			imports <- additions
			additions = nil
		},
	}
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(d, watcher.Run(ctx, nil)) })
	d.Cleanup(func() { stop(); running.Wait() })
	return func() []story.Addition {
		select {
		case done := <-imports:
			return done
		case <-time.After(time.Minute):
			require.FailNow(d, "the watcher noticed nothing")
			return nil
		}
	}
}

func TestAWatchedFolderFollowsSavesAndRenames(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	path := d.write("fox.txt", tale(1, 5))
	next := d.watch()
	id := next()[0].ID

	d.write("~$fox.txt", "Word's lock file.")
	d.write(".~lock.fox.txt#", "LibreOffice's lock file.")
	require.NoError(t, os.Rename(d.write("fox.txt.tmp", tale(1, 6)), path))
	require.Len(t, next(), 1)
	assert.Equal(t, tale(1, 6), d.document(id).Text)

	moved := d.write("new/deep/vixen.txt", "")
	require.NoError(t, os.Rename(path, moved))
	next()
	for _, names := range [][2]string{{moved, path}, {path, moved}} {
		require.NoError(t, os.Rename(names[0], names[1]))
		next()
	}
	d.write("new/deep/vixen.txt", tale(1, 7))
	next()
	got := d.document(id)
	assert.Equal(t, []any{moved, tale(1, 7), []string{filepath.Base(d.dir)}}, []any{got.Path, got.Text, got.Labels})
	assert.Len(t, d.stories(), 1)
}

func TestPollingFindsChangesWithoutEvents(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	// No event tells of a change to a link's target.
	target := filepath.Join(t.TempDir(), "fox.txt")
	require.NoError(t, os.WriteFile(target, []byte(tale(1, 5)), 0o600))
	require.NoError(t, os.Symlink(target, filepath.Join(d.dir, "fox.txt")))
	next := d.watchWith(ingest.Watcher{Polls: true})
	id := next()[0].ID

	require.NoError(t, os.WriteFile(target, []byte(tale(1, 6)), 0o600))
	next()
	assert.Equal(t, tale(1, 6), d.document(id).Text)

	d.write("new/deep/hare.txt", tale(2, 5))
	assert.Equal(t, story.StatusAdded, next()[0].Status)
}

func TestAHalfWrittenOrMissingFileNeverShortensAStory(t *testing.T) {
	t.Parallel()
	d, whole := newDesk(t), tale(1, 10)
	path := d.write("fox.txt", whole)
	next := d.watch()
	id := next()[0].ID

	for _, part := range []string{"", whole[:7], whole[:len(whole)/2], tale(2, 1) + "\n\n" + tale(1, 9)} {
		d.write("fox.txt", part)
		assert.Equal(t, story.StatusFailed, next()[0].Status, part)
		assert.Len(t, d.failures(), 1)
	}
	require.NoError(t, os.Remove(path))
	d.write("other.txt", fox)
	next()
	assert.Equal(t, whole, d.document(id).Text)

	d.write("fox.txt", tale(1, 9))
	next()
	assert.Equal(t, story.StatusUpdated, d.add(path)[0].Status, "a person may confirm a cut")
	assert.Empty(t, d.failures())
}

func TestARemovedStoryComesBackOnlyWhenAskedFor(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	path := d.write("fox.txt", tale(1, 10))
	next := d.watch()
	require.NoError(t, d.library.Remove(t.Context(), next()[0].ID))

	for _, length := range []int{10, 100} {
		d.write("fox.txt", tale(1, 10)[:length])
		assert.Empty(t, next(), "half written")
	}
	d.write("copy.txt", tale(1, 11))
	assert.Empty(t, next(), "copied and edited at once")
	d.write("fox.txt", tale(1, 11))
	assert.Empty(t, next(), "edited")
	require.NoError(t, os.Rename(path, filepath.Join(d.dir, "vixen.txt")))
	assert.Empty(t, next(), "renamed")
	renamed := d.write("vixen.txt", tale(1, 12))
	assert.Empty(t, next(), "edited again")

	d.write("fox.txt", tale(2, 10))
	assert.Equal(t, story.StatusAdded, next()[0].Status, "another story under the old name")
	assert.Equal(t, story.StatusAdded, d.add(renamed)[0].Status)
}

func TestAHalfWrittenTableShortensNoRow(t *testing.T) {
	t.Parallel()
	d, table := newDesk(t), "id,text\n1,"+fox+"\n2,"+tale(1, 1)
	d.write("a.csv", table)
	next := d.watch()
	id := next()[1].ID
	d.write("a.csv", table[:len(table)-40])
	assert.Equal(t, story.StatusFailed, next()[1].Status)
	assert.Equal(t, tale(1, 1), d.document(id).Text)
}

func TestCancelledFilesStayUnreadUntilResumed(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.writeThree()
	next := d.watch(sync.OnceFunc(func() { assert.NoError(t, d.library.CancelQueue(t.Context())) }))
	require.Len(t, next(), 1)
	d.write("fox.txt", fox)
	for len(d.stories()) < 2 {
		next()
	}
	assert.Equal(t, 3, d.queue().Cancelled)

	require.NoError(t, d.library.ResumeQueue(t.Context()))
	d.resume()
	assert.Len(t, d.stories(), 4)
}

func TestAnExportThatIsUnpackedInAWatchedFolderAddsAndHidesNothing(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write(story.ManifestName, "{}")
	d.write("chats/Who.md", "A chat is no story.")
	d.write("fox.txt", fox)

	additions := d.watch()()

	require.Len(t, additions, 1)
	assert.Equal(t, "Fox", additions[0].Title)
}
