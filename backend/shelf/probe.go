package shelf

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/qdrant"
	"storyshelf/models"
)

// Probe reaches single parts of a shelf, for benchmarks to time.
type Probe struct{ shelf *Shelf }

// Probe returns the shelf's parts.
func (s *Shelf) Probe() Probe { return Probe{s} }

// Engine describes llama.cpp as it runs here. It needs no model.
func (p Probe) Engine(ctx context.Context) (talk.Engine, error) {
	client := llm.New(p.shelf.planCurrent().options)
	defer client.Close()
	return client.Engine(ctx)
}

// ChatFile returns the path of the chat model's GGUF file.
func (p Probe) ChatFile() string { return p.shelf.planCurrent().options.ModelPath }

// EmbedQuery returns a question's vector.
func (p Probe) EmbedQuery(ctx context.Context, text string) ([]float32, error) {
	return jobs.Get(ctx, p.shelf.cpu, func() ([]float32, error) { return p.embedder().EmbedQuery(ctx, text) })
}

// EmbedPassages embeds one batch, as indexing does.
func (p Probe) EmbedPassages(ctx context.Context, texts []string) ([][]float32, error) {
	return jobs.Get(ctx, p.shelf.cpu, func() ([][]float32, error) { return p.embedder().EmbedPassages(ctx, texts) })
}

func (p Probe) embedder() embedding { return p.shelf.encoders.embedding(p.shelf.chosen().embedder) }

// DecodeStep has the chat model write one token for each of several answers at once.
func (p Probe) DecodeStep(ctx context.Context, answers int) error {
	return p.shelf.cpu.Do(ctx, func() error {
		return p.shelf.chat.with(ctx, p.shelf.planCurrent, func(model models.Model, client *llm.Client) error {
			return naming(model, client.Step(ctx, answer.Preamble(), answers))
		})
	})
}

// EmptyStore is a vector store that is thrown away after use.
type EmptyStore struct {
	vector.Store
	Name string
	// Local is set if its memory is that of this process or a child.
	Local bool
	// Settle waits until it has indexed what it was given.
	Settle func(context.Context) error
}

// WithEmptyStores lends the built-in store, and then Qdrant if the settings name a server or there is one to run.
func (p Probe) WithEmptyStores(ctx context.Context, use func(EmptyStore) error) error {
	if err := use(EmptyStore{Store: exact.New(), Name: "built-in", Local: true, Settle: context.Context.Err}); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "storyshelf_bench_")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	settings := p.shelf.chosen().Settings
	var remote interface {
		vector.Remote
		Settle(context.Context) error
	}
	choice := chooseStore(settings)
	switch {
	case choice.kind == story.StoreServer:
		remote, err = qdrant.Connect(ctx, choice.server, filepath.Base(dir))
	case hasQdrant(settings):
		remote, err = qdrant.Start(ctx, qdrantBinary(settings), dir, func(error) {})
	default:
		return nil
	}
	if err != nil {
		return err
	}
	err = use(EmptyStore{Store: remote, Name: remote.Name(), Local: choice.kind != story.StoreServer, Settle: remote.Settle})
	return errors.Join(err, remote.Drop(context.WithoutCancel(ctx)), remote.Close())
}
