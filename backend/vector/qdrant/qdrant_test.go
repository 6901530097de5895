package qdrant_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/vector"
	"storyshelf/backend/vector/qdrant"
	"storyshelf/backend/vector/qdrant/qdranttest"
	"storyshelf/backend/vector/vectortest"
)

func TestMain(m *testing.M) {
	qdranttest.ServeIfAsked()
	os.Exit(m.Run())
}

func TestAServerMeetsTheContract(t *testing.T) {
	server := qdranttest.NewServer(t)
	vectortest.Run(t, func(t *testing.T) vector.Store {
		t.Helper()
		store, err := qdrant.Connect(t.Context(), server.Server, filepath.Base(t.Name()))
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, store.Close()) })
		t.Log(store.Name())
		return store
	})
}

func TestTheBundledQdrantMeetsTheContract(t *testing.T) {
	vectortest.Run(t, func(t *testing.T) vector.Store {
		t.Helper()
		return start(t, t.TempDir())
	})
}

func start(t *testing.T, dir string) *qdrant.Bundled {
	t.Helper()
	bundled, err := qdrant.Start(t.Context(), qdranttest.Binary(t), dir, func(error) {})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, bundled.Close()) })
	return bundled
}

func TestTheBundledQdrantStartsOverWhenItsFilesAreDamaged(t *testing.T) {
	dir := t.TempDir()
	collection := filepath.Join(dir, "storage", "collections", "storyshelf")
	require.NoError(t, os.MkdirAll(collection, 0o700))
	for _, path := range []string{filepath.Join(collection, "config.json"), filepath.Join(dir, "storage", "raft_state.json")} {
		require.NoError(t, os.WriteFile(path, []byte("{torn"), 0o600))
	}
	held, err := start(t, dir).Revisions(t.Context())
	require.NoError(t, err)
	assert.Empty(t, held)
}

func TestAnOlderCollectionsPointsPassNoLimit(t *testing.T) {
	ctx, server := t.Context(), qdranttest.NewServer(t).Server
	older, err := qdrant.Connect(ctx, server, "stories")
	require.NoError(t, err)
	require.NoError(t, older.PutWithoutEnd(ctx, "fox", 1, []float32{1, 0}))
	require.NoError(t, older.Close())

	store, err := qdrant.Connect(ctx, server, "stories")
	require.NoError(t, err)
	defer store.Close()
	for limited, want := range map[string]int{"fox": 0, "hen": 1} {
		hits, err := store.Search(ctx, []float32{1, 0}, vector.Filter{Ends: map[string]int{limited: 1000}}, 10)
		require.NoError(t, err)
		assert.Len(t, hits, want, limited)
	}
}

func TestEachWayOfFailingToConnectIsNamed(t *testing.T) {
	server := qdranttest.NewServer(t)
	for want, spoil := range map[string]func(*qdrant.Server){
		"refused the API key":      func(s *qdrant.Server) { s.APIKey = "open barley" },
		"is not trusted":           func(s *qdrant.Server) { s.CAFile = "" },
		"holds no PEM certificate": func(s *qdrant.Server) { s.CAFile += ".missing" },
		"check http or https":      func(s *qdrant.Server) { s.URL = strings.Replace(s.URL, "https", "http", 1) },
		"No Qdrant server":         func(s *qdrant.Server) { s.URL = "" },
	} {
		spoiled := server.Server
		spoil(&spoiled)
		_, err := qdrant.Connect(t.Context(), spoiled, "any")
		require.ErrorContains(t, err, want)
	}
	server.Stop()
	_, err := qdrant.Connect(t.Context(), server.Server, "any")
	assert.ErrorContains(t, err, "cannot be reached")
}

func TestOnlyAnotherMachineIsWarnedOf(t *testing.T) {
	for _, url := range []string{"http://LocalHost:6334", "http://127.0.0.2", "https://[::1]:6334"} {
		assert.Empty(t, qdrant.Server{URL: url}.Warning(), url)
	}
	assert.Contains(t, qdrant.Server{URL: "http://localhost.example.org"}.Warning(), "Without https")
	assert.Contains(t, qdrant.Server{URL: "https://192.0.2.1"}.Warning(), "192.0.2.1 is not this machine.")
}
