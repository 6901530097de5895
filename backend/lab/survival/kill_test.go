//go:build linux

package survival

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// job is long work that can be killed at any moment.
type job struct {
	args []string
	// prepare may be nil.
	prepare func(*home)
	// finish does what a user would after the kill. If it is nil, that is to give the command again.
	finish func(*home)
}

func TestAKillDuringImportLosesNothing(t *testing.T) {
	t.Parallel()
	killAtRandom(t, job{args: []string{"add", moreStories(t, 20)}})
}

func TestAKillDuringADownloadLosesNothing(t *testing.T) {
	t.Parallel()
	// This model is installed as it was downloaded, so its files match the catalogue's digests.
	id := models.GenreEncoder
	folder := testenv.Models(t, id)
	hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(folder, filepath.Base(r.URL.Path)))
	}))
	t.Cleanup(hub.Close)
	killAtRandom(t, job{args: []string{"models", "pull", id}, prepare: func(h *home) {
		h.setenv("HF_ENDPOINT", hub.URL)
		require.NoError(h.t, errors.Join(os.RemoveAll(h.data("models", id)), os.Remove(h.data("models", id+".json"))))
	}})
}

func TestAKillDuringConversionLosesNothing(t *testing.T) {
	t.Parallel()
	const id = "mine:int4"
	args := []string{"models", "add", tinymodel.Qwen2(t), "--name", "mine", "--precision", "int4"}
	killAtRandom(t, job{args: args, finish: func(h *home) {
		listed := lines[story.Model](h, "models")
		at := slices.IndexFunc(listed, func(m story.Model) bool { return m.ID == id })
		if at < 0 {
			left := ok(filepath.Glob(h.data("models", "mine", "*.partial")))(h.t)
			require.Empty(h.t, left, "what takes room can be seen, and so removed")
		}
		if at >= 0 && listed[at].Installed {
			h.run("models", "pull", id)
		} else {
			h.run(args...)
		}
	}})
}

func TestAKillDuringTrainingLosesNothing(t *testing.T) {
	t.Parallel()
	args := []string{"genres", "train", lesson(t), fmt.Sprint("--no-tuning=", !*tune)}
	before := lines[story.Teaching](newHome(t), "genres")[0].Current
	killAtRandom(t, job{args: args, finish: func(h *home) {
		if now := lines[story.Teaching](h, "genres")[0]; now.Proposed == nil && assert.ObjectsAreEqual(before, now.Current) {
			h.run(args...)
		} else {
			h.run("genres", "apply")
		}
	}})
}

func TestAKillDuringASwitchOfChatModelLosesNothing(t *testing.T) {
	t.Parallel()
	killAtRandom(t, job{args: []string{"models", "use", otherChatModel}})
}

func TestAKillDuringASwitchOfEmbedderLosesNothing(t *testing.T) {
	t.Parallel()
	lender := newHome(t)
	lender.run("models", "add", lender.data("models", models.GenreEncoder), "--name", "second")
	killAtRandom(t, job{args: []string{"models", "use", "second"}, prepare: func(h *home) { h.setenv("STORYSHELF_MODELS", lender.data("models")) }})
}

// killAtRandom requires that a killed job leaves a home that answers and has lost nothing,
// and that once finished it ends as if it had never been killed.
func killAtRandom(t *testing.T, j job) {
	t.Helper()
	random := chance(t)
	undisturbed := j.newHome(t)
	began := time.Now()
	undisturbed.run(j.args...)
	took := time.Since(began)
	want := undisturbed.state()

	for round := range *rounds {
		t.Run(fmt.Sprint("round ", round+1), func(t *testing.T) {
			h := j.kill(t, random, &took)
			h.answer()
			h.requireNothingLost()
			if j.finish == nil {
				h.run(j.args...)
			} else {
				j.finish(h)
			}
			assert.Equal(t, want, h.state())
			h.requireNothingLost()
		})
	}
}

func (j job) newHome(t *testing.T) *home {
	t.Helper()
	h := newHome(t)
	if j.prepare != nil {
		j.prepare(h)
	}
	return h
}

// kill starts afresh whenever the job ends first, so that every round is a real kill.
func (j job) kill(t *testing.T, random *rand.Rand, took *time.Duration) *home {
	t.Helper()
	for share := random.Float64(); ; {
		h, delay := j.newHome(t), time.Duration(share*float64(*took))
		began := time.Now()
		process, wait := h.start(j.args...)
		killer := time.AfterFunc(delay, func() { _ = process.Kill() }) // it may have ended
		got := wait()
		killer.Stop()
		if got.status < 0 {
			t.Logf("killed after %v of about %v", delay.Round(time.Millisecond), took.Round(time.Millisecond))
			return h
		}
		require.Zero(t, got.status, got.stderr)
		*took = min(time.Since(began), delay)
	}
}

// state describes what a home has come to, without the ids and times that differ between runs.
func (h *home) state() (facts []string) {
	h.t.Helper()
	for _, s := range lines[story.Story](h, "list") {
		facts = append(facts, fmt.Sprint(s.Title, s.Words, s.Genres, s.GenreSource, s.Labels, s.Unindexed))
	}
	for _, m := range lines[story.Model](h, "models") {
		facts = append(facts, fmt.Sprint(m.ID, m.Installed, m.Current, m.DiskBytes, m.PartialBytes))
	}
	for _, path := range filesIn(h.t, h.data("models")) {
		// A model's record has the digests of its files.
		if filepath.Ext(path) == ".json" && filepath.Base(path) != "tokenizer.json" {
			facts = append(facts, string(ok(os.ReadFile(path))(h.t)))
		}
		assert.NotContains(h.t, path, ".partial")
	}
	return slices.Concat(facts, h.found(), []string{h.run("queue").stdout, h.run("genres").stdout})
}
