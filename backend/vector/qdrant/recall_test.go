//go:build reference

package qdrant

import (
	"errors"
	"flag"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	pb "github.com/qdrant/go-client/qdrant"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/library"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
)

var libraryPath = flag.String("library", "", "a library.db that has been indexed with e5-small-v2")

// TestRecall needs a real Qdrant; docs/measurements.md has the command.
func TestRecall(t *testing.T) {
	binary, ctx := os.Getenv("STORYSHELF_TEST_QDRANT"), t.Context()
	if binary == "" || *libraryPath == "" {
		t.Skip("this needs STORYSHELF_TEST_QDRANT and -library")
	}
	source, err := library.Open(ctx, *libraryPath)
	require.NoError(t, err)
	defer source.Close()
	revisions, err := source.Revisions(ctx)
	require.NoError(t, err)
	ids := slices.Sorted(maps.Keys(revisions))

	store, err := Start(ctx, binary, t.TempDir(), func(error) {})
	require.NoError(t, err)
	defer store.Close()
	truth, genres := exact.New(), map[string]int{}
	for _, id := range ids {
		set, err := source.Vectors(ctx, id)
		require.NoError(t, err)
		require.NoError(t, errors.Join(truth.Put(ctx, set), store.Put(ctx, set)))
		for _, genre := range set.Genres {
			genres[genre] += len(set.Points)
		}
	}
	commonest := slices.MaxFunc(slices.Collect(maps.Keys(genres)), func(a, b string) int { return genres[a] - genres[b] })
	filters := map[string]vector.Filter{
		"no filter": {}, "half of the stories": {StoryIDs: ids[:len(ids)/2]}, "one story": {StoryIDs: ids[:1]},
		"the genre " + commonest: {Genre: commonest}, "up to chapter 1": {UntilChapter: 1},
	}

	queries := embedQuestions(t)
	for _, stage := range []struct {
		name   string
		change *pb.UpdateCollection
	}{
		{"as shipped", &pb.UpdateCollection{}},
		// Left alone, Qdrant scans small segments and narrow filters exactly, which says nothing of the graph.
		{"with HNSW forced", &pb.UpdateCollection{
			HnswConfig:       &pb.HnswConfigDiff{FullScanThreshold: new(uint64(10))},
			OptimizersConfig: &pb.OptimizersConfigDiff{IndexingThreshold: new(uint64(10))},
		}},
	} {
		stage.change.CollectionName = store.collection
		_, err := store.client.Collections().Update(ctx, stage.change)
		require.NoError(t, err)
		info := awaitIndex(t, store.Store)
		t.Logf("%s, %s: %d of %d points are in HNSW", store.Name(), stage.name, info.GetIndexedVectorsCount(), info.GetPointsCount())
		for name, filter := range filters {
			share := recall(t, truth, store, queries, filter)
			t.Logf("recall@10, %s: %.4f", name, share)
			assert.GreaterOrEqual(t, share, 0.98)
		}
	}
}

func embedQuestions(t *testing.T) (queries [][]float32) {
	t.Helper()
	questions, err := quiz.Read(os.DirFS(testenv.Data(t, "fairytaleqa", "val")))
	require.NoError(t, err)
	runtime, err := encoder.Open(testenv.Native(t), 1)
	require.NoError(t, err)
	defer runtime.Close()
	embedder, err := runtime.Embedder(testenv.Models(t, "e5-small-v2"), encoder.Prefixes{Query: "query: "})
	require.NoError(t, err)
	for five := range slices.Chunk(questions, 5) {
		query, err := embedder.EmbedQuery(t.Context(), five[0].Text)
		require.NoError(t, err)
		queries = append(queries, query)
	}
	return queries
}

// awaitIndex wants several calm seconds, as the optimizer takes a moment to begin.
func awaitIndex(t *testing.T, store *Store) (info *pb.CollectionInfo) {
	t.Helper()
	for calm := 0; calm < 5; calm++ {
		time.Sleep(time.Second)
		reply, err := store.client.Collections().Get(t.Context(), &pb.GetCollectionInfoRequest{CollectionName: store.collection})
		require.NoError(t, err)
		if info = reply.GetResult(); info.GetStatus() == pb.CollectionStatus_Yellow {
			calm = 0
		}
	}
	require.NotZero(t, info.GetIndexedVectorsCount(), "the library is too small for HNSW")
	return info
}

func recall(t *testing.T, truth, store vector.Store, queries [][]float32, filter vector.Filter) float64 {
	t.Helper()
	var found, wanted float64
	for _, query := range queries {
		want, err := truth.Search(t.Context(), query, filter, 10)
		require.NoError(t, err)
		got, err := store.Search(t.Context(), query, filter, 10)
		require.NoError(t, err)
		for _, hit := range want {
			if wanted++; slices.ContainsFunc(got, func(other vector.Hit) bool { return other.PassageID == hit.PassageID }) {
				found++
			}
		}
	}
	return found / wanted
}
