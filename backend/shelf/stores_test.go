package shelf_test

import (
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

func openIndexed(t *testing.T) *shelf.Shelf {
	t.Helper()
	s := openWithSamples(t, testenv.Models(t))
	require.NoError(t, s.Index(t.Context(), ignore))
	return s
}

// keepStore does what the window does in the background.
func keepStore(t *testing.T, s *shelf.Shelf) {
	t.Helper()
	var running sync.WaitGroup
	running.Go(func() { s.Vectors.Supervise(t.Context(), func(story.StoreStatus) {}) })
	t.Cleanup(running.Wait)
}

func awaitStore(t *testing.T, s *shelf.Shelf, kind story.StoreKind) {
	t.Helper()
	require.Eventually(t, func() bool { return s.Vectors.Status().InUse == kind }, time.Minute, 10*time.Millisecond)
}

// byMeaning searches for a word that no story has, and returns the titles found.
func byMeaning(t *testing.T, s *shelf.Shelf) (titles []string) {
	t.Helper()
	found, err := s.Asker.Search(t.Context(), story.Question{Text: "wyvern"})
	require.NoError(t, err)
	require.NotEmpty(t, found)
	for _, passage := range found {
		titles = append(titles, passage.Title)
	}
	return titles
}

func TestAServerThatGoesAwayIsStoodInForAndCatchesUp(t *testing.T) {
	s, server := openIndexed(t), qdranttest.NewServer(t)
	want := byMeaning(t, s)
	configure(t, s, map[string]string{"qdrant_url": server.URL, "qdrant_api_key": server.APIKey, "qdrant_ca_file": server.CAFile})
	configure(t, s, map[string]string{"store": "server"})
	keepStore(t, s)
	awaitStore(t, s, story.StoreServer)
	assert.Equal(t, want, byMeaning(t, s))
	require.NoError(t, s.Index(t.Context(), func(p story.Progress) { t.Errorf("there is work to do: %+v", p) }))

	server.Stop()
	answer, err := ask(t.Context(), s, ignore)
	require.NoError(t, err)
	assert.Contains(t, answer.Text, "Greaves")
	assert.Contains(t, answer.Notice, "The built-in store is answering meanwhile.")
	assert.Equal(t, want, byMeaning(t, s))
	_, err = s.Desk.Remove(t.Context(), want[0])
	require.NoError(t, err)

	server.Start()
	awaitStore(t, s, story.StoreServer)
	assert.NotContains(t, byMeaning(t, s), want[0])
	assert.Empty(t, s.Vectors.Status().Notice)
}

func TestTwoLibrariesOnOneServerDoNotMix(t *testing.T) {
	server := qdranttest.NewServer(t)
	copied := func(s *shelf.Shelf) (stories int) {
		configure(t, s, map[string]string{"qdrant_url": server.URL, "qdrant_api_key": server.APIKey, "qdrant_ca_file": server.CAFile, "store": "server"})
		s.Vectors.Flush(t.Context(), func(story.Progress) { stories++ })
		require.Equal(t, story.StoreServer, s.Vectors.Status().InUse)
		return stories
	}
	first := openIndexed(t)
	home, want := os.Getenv("STORYSHELF_HOME"), byMeaning(t, first)
	require.Equal(t, 6, copied(first))
	require.NoError(t, first.Close())

	second := openIndexed(t)
	_, err := second.Desk.Remove(t.Context(), want[0])
	require.NoError(t, err)
	require.Equal(t, 5, copied(second))
	assert.NotContains(t, byMeaning(t, second), want[0])
	require.NoError(t, second.Close())

	t.Setenv("STORYSHELF_HOME", home)
	first = open(t)
	assert.Equal(t, want, byMeaning(t, first))
	assert.Zero(t, copied(first))
}

func TestTheBundledQdrantIsStartedAgainAfterAKillAndRunByOneShelf(t *testing.T) {
	s := openIndexed(t)
	want := byMeaning(t, s)
	configure(t, s, map[string]string{"qdrant_binary": qdranttest.Binary(t)})
	keepStore(t, s)
	awaitStore(t, s, story.StoreBundled)

	other := open(t)
	other.Check(t.Context(), func(check shelf.Check) {
		if check.Name == "vector store" {
			assert.Equal(t, shelf.Check{Name: check.Name, Detail: "the built-in store, as another Storyshelf is running Qdrant"}, check)
		}
	})

	killChildren()
	awaitStore(t, s, story.StoreBuiltIn)
	assert.Contains(t, s.Vectors.Status().Notice, "Qdrant")
	assert.Equal(t, want, byMeaning(t, s))
	awaitStore(t, s, story.StoreBundled)
	assert.Equal(t, want, byMeaning(t, s))

	configure(t, s, map[string]string{"store": "built-in"})
	assert.Empty(t, children())
}

func TestACommandCanChangeTheStoreWhileTheWindowIsCopyingToIt(t *testing.T) {
	window := openIndexed(t)
	configure(t, window, map[string]string{"qdrant_binary": qdranttest.Binary(t)})
	window.Vectors.Flush(t.Context(), func(story.Progress) {
		configure(t, open(t), map[string]string{"store": "built-in"})
		assert.Equal(t, story.StoreBuiltIn, window.Vectors.Status().Chosen)
	})
	byMeaning(t, window)
	assert.Eventually(t, func() bool { return len(children()) == 0 }, time.Minute, 10*time.Millisecond)
}
