package shelf_test

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/library"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// onDisk returns a search of the cache's files for the bytes of any of a story's vectors.
func onDisk(t *testing.T, stories *library.Library, id string) func() bool {
	t.Helper()
	paths, err := config.FindPaths()
	require.NoError(t, err)
	set, err := stories.Vectors(t.Context(), id)
	require.NoError(t, err)
	var sought [][]byte
	for _, point := range set.Points {
		encoded, err := binary.Append(nil, binary.LittleEndian, point.Vector[:8])
		require.NoError(t, err)
		sought = append(sought, encoded)
	}
	return func() (found bool) {
		// Files may go while they are searched.
		_ = fs.WalkDir(os.DirFS(paths.Cache), ".", func(name string, _ fs.DirEntry, _ error) error {
			data, _ := os.ReadFile(filepath.Join(paths.Cache, name))
			found = found || slices.ContainsFunc(sought, func(vector []byte) bool { return bytes.Contains(data, vector) })
			return nil
		})
		return found
	}
}

func TestARemovedStorysVectorsLeaveTheBundledQdrantsFiles(t *testing.T) {
	ctx, s := t.Context(), openIndexed(t)
	all, err := s.Desk.List(ctx, story.Scope{})
	require.NoError(t, err)
	paths, err := config.FindPaths()
	require.NoError(t, err)
	stories, err := library.Open(ctx, paths.Library())
	require.NoError(t, err)
	defer stories.Close()

	fill := func(s *shelf.Shelf) {
		configure(t, s, map[string]string{"qdrant_binary": qdranttest.Binary(t)})
		s.Vectors.Outdate()
		s.Vectors.Flush(ctx, ignore)
		require.Equal(t, story.StoreBundled, s.Vectors.Status().InUse)
	}
	next := func() (id string, kept func() bool) {
		id, all = all[0].ID, all[1:]
		kept = onDisk(t, stories, id)
		require.True(t, kept())
		return id, kept
	}
	remove := func(s *shelf.Shelf, id string) {
		_, err := s.Desk.Remove(ctx, id)
		require.NoError(t, err)
	}

	fill(s)
	require.NoError(t, s.Close())
	id, kept := next()
	require.NoError(t, stories.Remove(ctx, id))
	s = open(t)
	assert.False(t, kept(), "the process that removed it was killed")

	fill(s)
	require.NoError(t, s.Close())
	id, kept = next()
	s = open(t)
	remove(s, id)
	require.NoError(t, s.Close())
	assert.False(t, kept(), "Qdrant was not running")

	window := open(t)
	fill(window)
	keepStore(t, window)
	for name, remover := range map[string]*shelf.Shelf{"the window": window, "a command beside it": open(t)} {
		id, kept = next()
		remove(remover, id)
		if remover != window {
			require.NoError(t, remover.Close())
			window.Vectors.Outdate()
		}
		assert.Eventually(t, func() bool { return !kept() }, time.Minute, 50*time.Millisecond, name)
		assert.Eventually(t, onDisk(t, stories, all[0].ID), time.Minute, 50*time.Millisecond, "the others are copied again")
	}
	awaitStore(t, window, story.StoreBundled)
	assert.Empty(t, window.Vectors.Status().Notice)
}
