package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// jobVariable turns the test binary into a second process that installs a model.
const jobVariable = "STORYSHELF_TEST_INSTALL"

type job struct {
	Dir, Endpoint, ID string
	Files             []models.File
}

func TestMain(m *testing.M) {
	encoded := os.Getenv(jobVariable)
	if encoded == "" {
		os.Exit(m.Run())
	}
	if err := runJob(encoded); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// runJob installs a model, pausing before it quantizes until its input closes.
func runJob(encoded string) error {
	var j job
	if err := json.Unmarshal([]byte(encoded), &j); err != nil {
		return err
	}
	m, err := models.Find(j.ID)
	if err != nil {
		return err
	}
	m.Files = j.Files
	prepare := copyingPreparers()
	prepare.Quantize = func(ctx context.Context, src, dst string, bits int) error {
		if _, err := io.ReadAll(os.Stdin); err != nil {
			return err
		}
		return copyingPreparers().Quantize(ctx, src, dst, bits)
	}
	return NewStore(Options{Dir: j.Dir, Endpoint: j.Endpoint, Prepare: prepare}).Install(context.Background(), m, nil)
}

func (f *fixture) startProcess() (process *exec.Cmd, input io.Closer) {
	f.t.Helper()
	encoded, err := json.Marshal(job{f.store.dir, f.hub.URL, f.model.ID, f.model.Files})
	require.NoError(f.t, err)
	process = exec.CommandContext(f.t.Context(), os.Args[0])
	process.Env = append(os.Environ(), jobVariable+"="+string(encoded))
	process.Stderr = os.Stderr
	input, err = process.StdinPipe()
	require.NoError(f.t, err)
	require.NoError(f.t, process.Start())
	return process, input
}

func (f *fixture) waitForConversion() {
	f.t.Helper()
	waitForSize(f.t, filepath.Join(workspace(f.path()+".partial").scratch(), "f16.gguf"), fileBytes+int64(len(" gguf")))
}

func (f *fixture) kill(process *exec.Cmd) {
	f.t.Helper()
	require.NoError(f.t, process.Process.Kill())
	require.Error(f.t, process.Wait())
	assert.False(f.t, f.store.Installed(f.model))
	assert.NoFileExists(f.t, f.path())
}

func TestADownloadResumesAfterAKill(t *testing.T) {
	f := newFixture(t, models.DefaultChat)
	f.hub.Fail(hubtest.Fault{StallAfter: 70_000})
	process, _ := f.startProcess()
	waitForSize(t, f.partialPath(), 70_000)
	f.kill(process)

	f.mustInstall()
	assert.Equal(t, []string{"", "bytes=70000-"}, f.ranges())
}

func TestAKillDuringConversionCostsNoDownload(t *testing.T) {
	f := newFixture(t, models.FallbackChat)
	process, _ := f.startProcess()
	f.waitForConversion()
	f.kill(process)

	f.mustInstall("gguf", "int8")
	assert.Len(t, f.hub.Requests(), len(f.model.Files))
}

func TestASecondProcessWaitsAndUsesTheFirstOnesModel(t *testing.T) {
	f := newFixture(t, models.FallbackChat)
	process, input := f.startProcess()
	f.waitForConversion()

	f.store.converters = Preparers{}
	require.NoError(t, f.store.Install(t.Context(), f.model, func(story.Progress) { input.Close() }))
	require.NoError(t, process.Wait())
	f.mustInstall("gguf", "int8")
	assert.Len(t, f.hub.Requests(), len(f.model.Files))
}
