package model

import (
	"context"
	"slices"

	"storyshelf/backend/genre"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/convert/onnx"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// GenreEncoder runs the genre encoder as each classifier has tuned it. Making an
// INT8 graph of the checkpoint and an adapter takes under a second, so none is
// kept on disk to go stale.
type GenreEncoder struct {
	manager *Manager
	loaded  []tunedEncoder // oldest first; guarded by the turn at the CPU
}

type tunedEncoder struct {
	id string
	*encoder.Embedder
}

// GenreEncoder returns one that has loaded nothing yet.
func (m *Manager) GenreEncoder() *GenreEncoder { return &GenreEncoder{manager: m} }

// Embed returns a vector for each text, in its turn at the CPU.
func (g *GenreEncoder) Embed(ctx context.Context, c *genre.Classifier, texts []string) ([][]float32, error) {
	return jobs.Get(ctx, g.manager.options.Jobs, func() ([][]float32, error) {
		embedder, err := g.load(ctx, c)
		if err != nil {
			return nil, err
		}
		return embedder.EmbedPassages(ctx, texts)
	})
}

func (g *GenreEncoder) load(ctx context.Context, c *genre.Classifier) (*encoder.Embedder, error) {
	if at := slices.IndexFunc(g.loaded, func(e tunedEncoder) bool { return e.id == c.EncoderID }); at >= 0 {
		return g.loaded[at].Embedder, nil
	}
	const kept = 2 // the classifier's in use, and a proposal's
	if len(g.loaded) == kept {
		oldest := g.loaded[0]
		g.loaded = g.loaded[1:]
		if err := oldest.Close(); err != nil {
			return nil, err
		}
	}
	model, err := g.Checkpoint(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.Adapter.MergeInto(model); err != nil {
		return nil, err
	}
	graph := onnx.Graph(model, story.PoolMean)
	var embedder *encoder.Embedder
	_, err = loadOnce(g.manager.Encoders(g.manager.Chosen()), &embedder, builtIn(models.GenreEncoder), func(dir string) (*encoder.Embedder, error) {
		return g.manager.encoders.runtime.EmbedderOfGraph(dir, graph)
	})
	if err == nil {
		g.loaded = append(g.loaded, tunedEncoder{c.EncoderID, embedder})
	}
	return embedder, err
}

// Checkpoint reads the untuned weights.
func (g *GenreEncoder) Checkpoint(ctx context.Context) (*bert.Model, error) {
	listed := builtIn(models.GenreEncoder)
	if err := requireInstalled(g.manager.store, listed); err != nil {
		return nil, err
	}
	model, err := bert.Read(ctx, g.manager.store.Path(listed))
	return model, naming(listed, err)
}
