//go:build linux

package survival

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// The models of the prepared home, beside the real encoders. The chat models have random weights.
const (
	chatModel      = "tiny:int8"
	otherChatModel = "other:f16"
)

var preparing sync.Mutex

// prepared returns a home that has been lived in. It is made once, and must not be changed.
func prepared(t *testing.T) *home {
	t.Helper()
	preparing.Lock()
	defer preparing.Unlock()
	h := emptyHome(t, os.Getenv(preparedVariable))
	ready := filepath.Join(os.Getenv(preparedVariable), "ready")
	if _, err := os.Stat(ready); err == nil {
		return h
	}
	h.setUp()
	h.run("models", "add", tinymodel.Llama(t), "--name", "other", "--precision", "f16")
	h.run("add", ownStories(t))
	h.run("rename", "The Loaves", "Burnt Bread")
	h.run("label", "The Goat", "shortlist")
	h.run("genres", "train", "--no-tuning", lesson(t))
	h.run("tag", "The Goat", "sea story")
	h.run("genres", "apply")
	h.run("ask", "--save", question)
	require.NoError(t, os.WriteFile(ready, nil, 0o600))
	return h
}

// setUp installs the encoders and the chat model with no hub.
func (h *home) setUp() {
	h.t.Helper()
	encoders := testenv.OwnModels(h.t)
	family, _, _ := strings.Cut(testenv.ChatModel, ":")
	require.NoError(h.t, os.RemoveAll(filepath.Join(encoders, family)))
	h.run("config", "set", "threads", "1")
	h.run("config", "set", "model_check", "off")
	h.run("config", "set", "context_size", "8192")
	h.run("models", "add", encoders)
	h.run("models", "add", tinymodel.Qwen2(h.t), "--name", "tiny")
	require.DirExists(h.t, h.data("models", models.Embedder))
}

func newHome(t *testing.T) *home {
	t.Helper()
	return newHomeIn(t, t.TempDir())
}

// newHomeIn copies the prepared home. The models' files may be links, so they are replaced and never written to.
func newHomeIn(t *testing.T, parent string) *home {
	t.Helper()
	from, h := prepared(t), emptyHome(t, parent)
	var linked, copied []disk.Transfer
	for _, path := range filesIn(t, from.dir) {
		file := disk.Transfer{From: path, To: h.dir + strings.TrimPrefix(path, from.dir)}
		if strings.HasPrefix(path, from.data("models")) && disk.Size(path) > 1<<20 {
			linked = append(linked, file)
		} else if !strings.HasPrefix(path, from.cache()) {
			copied = append(copied, file)
		}
	}
	require.NoError(t, disk.LinkOrCopy(t.Context(), linked, func(int64, int64) {}))
	require.NoError(t, disk.Copy(t.Context(), copied, func(int64, int64) {}))
	return h
}

func filesIn(t *testing.T, dir string) (paths []string) {
	t.Helper()
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

// requireNothingLost checks that the library is sound, and has all that was made in the prepared home.
func (h *home) requireNothingLost() {
	h.t.Helper()
	t, ctx := h.t, h.t.Context()
	before, now := openLibrary(t, newCopy(t, prepared(t).library())), openLibrary(t, h.library())
	defer before.Close()
	defer now.Close()
	require.NoError(t, now.Check(ctx))

	stories := ok(before.Stories(ctx))(t)
	require.Len(t, stories, 3)
	for _, s := range stories {
		want, got := ok(before.Document(ctx, s.ID))(t), ok(now.Document(ctx, s.ID))(t)
		assert.Equal(t, []any{want.Title, want.Text, want.Chapters}, []any{got.Title, got.Text, got.Chapters})
		assert.Subset(t, got.Labels, want.Labels)
		if want.GenreSource == story.TagPerson {
			assert.Equal(t, []any{want.GenreSource, want.Genres}, []any{got.GenreSource, got.Genres})
		}
	}
	chat := ok(before.Chats(ctx, ""))(t)[0].ID
	assert.Equal(t, ok(before.Chat(ctx, chat))(t), ok(now.Chat(ctx, chat))(t))
	taught := ok(before.ClassifierVersions(ctx))(t).Current
	assert.Equal(t, ok(before.Classifier(ctx, taught))(t), ok(now.Classifier(ctx, taught))(t))
	assert.NotEmpty(t, ok(now.ClassifierVersions(ctx))(t).Current)
}

func openLibrary(t *testing.T, path string) *library.Library {
	t.Helper()
	return ok(library.Open(t.Context(), path))(t)
}

func newCopy(t *testing.T, path string) string {
	t.Helper()
	to := filepath.Join(t.TempDir(), filepath.Base(path))
	require.NoError(t, disk.Copy(t.Context(), []disk.Transfer{{From: path, To: to}}, func(int64, int64) {}))
	return to
}

// ok takes the results of a call that must not fail: ok(call())(t).
func ok[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		require.NoError(t, err)
		return value
	}
}
