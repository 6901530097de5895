package bench

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/exact"
	"storyshelf/backend/vector/qdrant"
	"storyshelf/backend/vector/stores"
)

// emptyStore is a vector store that is thrown away after use.
type emptyStore struct {
	vector.Store
	Name string
	// Local is set if its memory is that of this process or a child.
	Local bool
	// Settle waits until it has indexed what it was given.
	Settle func(context.Context) error
}

// withEmptyStores lends the built-in store, and then Qdrant if the settings name a server or there is one to run.
func withEmptyStores(ctx context.Context, settings story.Settings, use func(emptyStore) error) error {
	if err := use(emptyStore{Store: exact.New(), Name: "built-in", Local: true, Settle: context.Context.Err}); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "storyshelf_bench_")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	var remote interface {
		vector.Remote
		Settle(context.Context) error
	}
	choice := stores.Choose(settings)
	switch {
	case choice.Kind == story.StoreServer:
		remote, err = qdrant.Connect(ctx, choice.Server, filepath.Base(dir))
	case stores.HasQdrant(settings):
		remote, err = qdrant.Start(ctx, stores.QdrantBinary(settings), dir, func(error) {})
	default:
		return nil
	}
	if err != nil {
		return err
	}
	err = use(emptyStore{Store: remote, Name: remote.Name(), Local: choice.Kind != story.StoreServer, Settle: remote.Settle})
	return errors.Join(err, remote.Drop(context.WithoutCancel(ctx)), remote.Close())
}
