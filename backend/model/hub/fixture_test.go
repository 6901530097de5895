package hub

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

const fileBytes = 200_000

// fixture is an empty store and a stand-in hub that offers one model.
type fixture struct {
	t     *testing.T
	hub   *hubtest.Hub
	store *Store
	model models.Model
}

func newFixture(t *testing.T, id string) *fixture {
	t.Helper()
	m, err := models.Find(id)
	require.NoError(t, err)
	hub := hubtest.New(t)
	store := NewStore(Options{Dir: filepath.Join(t.TempDir(), "models"), Endpoint: hub.URL + "/", Prepare: copyingPreparers()})
	store.patience.firstWait = time.Millisecond
	return &fixture{t: t, hub: hub, store: store, model: hub.Offer(m, fileBytes)}
}

// copyingPreparers pass the weights through, with a mark for each step.
func copyingPreparers() Preparers {
	mark := func(src, dst, suffix string) error {
		data, err := os.ReadFile(src)
		if err != nil {
			return err
		}
		return os.WriteFile(dst, append(data, suffix...), 0o644)
	}
	return Preparers{
		ToGGUF: func(_ context.Context, dir, dst string, progress func(done, total int64)) error {
			progress(1, 1)
			return mark(filepath.Join(dir, "model.safetensors"), dst, " gguf")
		},
		Quantize: func(_ context.Context, src, dst string, bits int) error {
			return mark(src, dst, fmt.Sprint(" int", bits))
		},
		ToONNX: func(_ context.Context, dir, dst string, _ story.Pooling) error { return os.CopyFS(dst, os.DirFS(dir)) },
	}
}

func (f *fixture) install() error { return f.store.Install(f.t.Context(), f.model, nil) }
func (f *fixture) path() string   { return f.store.Path(f.model) }

// weights returns what the hub serves as the model's last and largest file.
func (f *fixture) weights() []byte {
	return hubtest.Content(models.File{Name: f.model.Files[len(f.model.Files)-1].Name, Bytes: fileBytes})
}

func (f *fixture) partialPath() string {
	return workspace(f.path() + ".partial").download(f.model.Files[0])
}

func (f *fixture) leavePartial(content []byte) {
	f.t.Helper()
	require.NoError(f.t, os.MkdirAll(filepath.Dir(f.partialPath()), 0o755))
	require.NoError(f.t, os.WriteFile(f.partialPath(), content, 0o644))
}

// ranges returns the Range header of each request so far.
func (f *fixture) ranges() []string {
	var ranges []string
	for _, request := range f.hub.Requests() {
		ranges = append(ranges, request.Range)
	}
	return ranges
}

// mustInstall expects a file of the weights and the preparers' marks, and no leftovers.
func (f *fixture) mustInstall(marks ...string) {
	f.t.Helper()
	require.NoError(f.t, f.install())
	want := f.weights()
	for _, mark := range marks {
		want = append(want, " "+mark...)
	}
	got, err := os.ReadFile(f.path())
	require.NoError(f.t, err)
	assert.True(f.t, bytes.Equal(want, got), "the installed file differs")
	assert.True(f.t, f.store.Installed(f.model))
	require.NoError(f.t, f.store.Verify(f.t.Context(), f.model))
	assert.NoDirExists(f.t, f.path()+".partial")
}

// mustFail expects no model and an error with the code, and returns its sentence.
func (f *fixture) mustFail(code story.Code) string {
	f.t.Helper()
	err := f.install()
	require.Error(f.t, err)
	require.Equal(f.t, code, story.Explain(err).Code, err.Error())
	assert.False(f.t, f.store.Installed(f.model))
	assert.NoFileExists(f.t, f.path())
	return err.Error()
}
