//go:build linux

package survival

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// scribble overwrites some of a file, which keeps its size. A link to it is left alone.
func scribble(t *testing.T, path string, where func(content []byte) []byte) {
	t.Helper()
	content := ok(os.ReadFile(path))(t)
	spoilt := where(content)
	copy(spoilt, bytes.Repeat([]byte{0xA5, 0x7F}, len(spoilt)))
	require.NoError(t, os.Remove(path))
	require.NoError(t, os.WriteFile(path, content, 0o600))
}

func selectOne[T any](h *home, query string, args ...any) (value T) {
	h.t.Helper()
	db := ok(sql.Open("sqlite", h.library()))(h.t)
	defer db.Close()
	require.NoError(h.t, db.QueryRowContext(h.t.Context(), query, args...).Scan(&value))
	return value
}

func (h *home) spoilTable(name string) {
	h.t.Helper()
	page, size := selectOne[int](h, `SELECT rootpage FROM sqlite_schema WHERE name = ?`, name), selectOne[int](h, `PRAGMA page_size`)
	scribble(h.t, h.library(), func(file []byte) []byte { return file[(page-1)*size:][:size] })
}

// spoilVector leaves SQLite nothing to notice.
func (h *home) spoilVector() {
	h.t.Helper()
	vector := selectOne[[]byte](h, `SELECT vector FROM vectors`)
	scribble(h.t, h.library(), func(file []byte) []byte { return file[bytes.LastIndex(file, vector):][:16] })
}

func TestADamagedIndexIsRebuiltByTheCommandThatTheErrorNames(t *testing.T) {
	t.Parallel()
	want := newHome(t).found()
	for name, spoil := range map[string]func(*home){
		"words":       func(h *home) { h.spoilTable("passage_words_data") },
		"all vectors": func(h *home) { h.spoilTable("vectors") },
		"one vector":  (*home).spoilVector,
	} {
		t.Run(name, func(t *testing.T) {
			h := newHome(t)
			spoil(h)
			h.refuses("run `storyshelf repair`", "search", question)

			assert.Equal(t, "Nothing is waiting.\n", h.run("repair").stdout)
			assert.Equal(t, want, h.found())
			h.requireNothingLost()
		})
	}
}

func TestARepairWaitsForOtherProcessesToClose(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.openSession().ask("How many stories are there?")
	h.refuses("Another Storyshelf has the library open", "repair")
}

func TestAKillDuringARepairLosesNothing(t *testing.T) {
	t.Parallel()
	killAtRandom(t, job{args: []string{"repair"}})
}

func TestADamagedCacheCostsOnlyTime(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	h.run("read-ahead", "The Goat")
	want := h.answer()
	require.True(t, want.ReadAhead)
	cached := filesIn(t, h.cache())
	require.GreaterOrEqual(t, len(cached), 4, "two sections, the preamble and the speeds")
	for _, path := range cached {
		scribble(t, path, func(file []byte) []byte { return file[len(file)/100:][:16] })
	}

	assert.Zero(t, h.answer().ReadAhead)
	assert.Positive(t, lines[story.AheadReport](h, "read-ahead", "The Goat")[0].Tokens)
	got := h.answer()
	assert.Equal(t, []any{want.Text, want.Usage, true}, []any{got.Text, got.Usage, got.ReadAhead})
}

// A file that is cut off is seen by its size. These are not.
func TestADamagedModelIsNamedAndMendedFromACopy(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	for _, model := range []struct{ id, file string }{{chatModel, "tiny/int8.gguf"}, {models.Embedder, filepath.Join(models.Embedder, "model.onnx")}} {
		scribble(t, h.data("models", model.file), func(file []byte) []byte { return file[:64] })
		h.refuses(model.id+" is missing or damaged", "ask", question)
	}
	assert.Regexp(t, "(?s)FAILED +"+models.Embedder+".*FAILED +"+chatModel, h.try("doctor").stdout)

	h.run("models", "add", prepared(t).data("models"))
	h.answer()
	h.requireNothingLost()
}
