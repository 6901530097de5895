package shelf

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// BenchmarkANovel times a novel's way into an empty library, beside the embedder on its own.
func BenchmarkANovel(b *testing.B) {
	for _, name := range []string{"the-hound-of-the-baskervilles.txt", "war-and-peace.txt"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				addAndIndex(b, testenv.Data(b, "novels", name))
			}
		})
	}
}

func addAndIndex(b *testing.B, path string) {
	b.Helper()
	b.Setenv("STORYSHELF_HOME", b.TempDir())
	b.Setenv("STORYSHELF_MODELS", testenv.Models(b))
	b.Setenv("STORYSHELF_NATIVE", testenv.Native(b))
	ctx, began := b.Context(), time.Now()
	s, err := Open(ctx, Options{})
	require.NoError(b, err)
	defer s.Close()

	var added story.Addition
	require.NoError(b, s.Importer.Add(ctx, []string{path}, ingest.Reporter{Addition: func(a story.Addition) { added = a }, Progress: func(story.Progress) {}}))
	found, err := s.Asker.FindStories(ctx, story.Search{Text: "the night"})
	require.NoError(b, err)
	require.Equal(b, 1, found.Total)
	searchable := time.Since(began)

	doc, err := s.Desk.Show(ctx, added.ID)
	require.NoError(b, err)
	bare := bareEmbedding{shelf: s, passages: split.Passages(doc)}
	began = time.Now()
	require.NoError(b, s.Index(ctx, func(p story.Progress) { bare.keepUp(b, p) }))

	b.ReportMetric(float64(len(bare.passages)), "passages")
	b.ReportMetric(searchable.Seconds(), "s-to-words")
	b.ReportMetric((searchable + time.Since(began) - bare.took).Seconds(), "s-to-indexed")
	b.ReportMetric(bare.took.Seconds()*float64(bare.bytesInAll())/float64(cmp.Or(bare.bytes, 1)), "s-bare")
}

// bareEmbedding embeds a part of the passages in long runs between the indexer's own
// batches, so that both meet the machine in the same state.
type bareEmbedding struct {
	shelf    *Shelf
	passages []story.Passage
	next     int
	bytes    int
	took     time.Duration
}

func (e *bareEmbedding) keepUp(b *testing.B, p story.Progress) {
	b.Helper()
	const run, stride = 100, 600
	if p.Step != story.StepIndex || int(p.Done) < e.next+run {
		return
	}
	var texts []string
	for _, passage := range e.passages[e.next:][:run] {
		texts, e.bytes = append(texts, passage.Text), e.bytes+len(passage.Text)
	}
	began := time.Now()
	_, err := e.shelf.Models.Encoders(e.shelf.Models.Chosen()).EmbedPassages(b.Context(), texts)
	require.NoError(b, err)
	e.took, e.next = e.took+time.Since(began), e.next+stride
}

func (e *bareEmbedding) bytesInAll() (bytes int) {
	for _, passage := range e.passages {
		bytes += len(passage.Text)
	}
	return bytes
}
