package llm_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/cpu"

	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
)

func kernelOf(t *testing.T, options llm.Options) string {
	t.Helper()
	engine, err := open(t, options).Engine(t.Context())
	require.NoError(t, err)
	return engine.Kernel
}

// runnablePaths asks Go, and not the kernel, what this processor has. The fastest comes first.
func runnablePaths(t *testing.T) (paths []story.Kernel) {
	t.Helper()
	if !cpu.X86.HasAVX2 {
		t.Skip("the kernel needs an x86-64 processor with AVX2")
	}
	if cpu.X86.HasAVX512VNNI {
		paths = append(paths, "avx512-vnni")
	}
	if cpu.X86.HasAVXVNNI {
		paths = append(paths, "avx-vnni")
	}
	return append(paths, "avx2")
}

func TestEveryPathAnswersAsTheStockCodeDoes(t *testing.T) {
	paths, options := runnablePaths(t), smol(t)
	assert.EqualValues(t, paths[0], kernelOf(t, options), "the fastest is the default")

	options.Kernel = story.KernelStock
	require.EqualValues(t, story.KernelStock, kernelOf(t, options))
	stock := askOnce(t, options, keyQuestion())
	for _, options.Kernel = range paths {
		require.EqualValues(t, options.Kernel, kernelOf(t, options))
		own := askOnce(t, options, keyQuestion())
		require.Equal(t, stock.Text, own.Text, options.Kernel)
		assert.InDeltaSlice(t, stock.Odds, own.Odds, 0.1, options.Kernel)
		assert.NotEqual(t, stock.Odds, own.Odds, "%s did none of the arithmetic", options.Kernel)
	}
}

func TestAStateIsUsedOnlyByTheKernelThatMadeIt(t *testing.T) {
	runnablePaths(t)
	options := tiny(t)
	askOnce(t, options, keyQuestion())
	options.Kernel = story.KernelStock
	assert.Zero(t, askOnce(t, options, keyQuestion()).CachedTokens)
}

func TestOtherLibrariesStayOnTheStockCode(t *testing.T) {
	runnablePaths(t)
	for name, change := range map[string]func(kernel []byte) []byte{
		"with no kernel": func([]byte) []byte { return nil },
		"with a kernel for another ggml": func(kernel []byte) []byte {
			return regexp.MustCompile("\x00[0-9a-f]{7}\x00").ReplaceAll(kernel, []byte("\x00another\x00"))
		},
	} {
		options, own := tiny(t), t.TempDir()
		entries, err := os.ReadDir(options.LibDir)
		require.NoError(t, err)
		for _, entry := range entries {
			from, to := filepath.Join(options.LibDir, entry.Name()), filepath.Join(own, entry.Name())
			if !strings.Contains(entry.Name(), "kernel") {
				require.NoError(t, os.Symlink(from, to))
			} else if kernel, _ := os.ReadFile(from); change(kernel) != nil {
				require.NoError(t, os.WriteFile(to, change(kernel), 0o600))
			}
		}
		options.LibDir = own
		assert.EqualValues(t, story.KernelStock, kernelOf(t, options), name)
		askOnce(t, options, keyQuestion())
	}
}

func TestAnIdleWorkerUsesNoCPU(t *testing.T) {
	worker, options := watchWorkers(t), tiny(t)
	options.Threads = 2
	ask(t, open(t, options), keyQuestion())
	used := func() float64 {
		times, err := (&process.Process{Pid: int32(worker())}).Times()
		require.NoError(t, err)
		return times.User + times.System
	}
	before := used()
	time.Sleep(500 * time.Millisecond)
	assert.Less(t, used()-before, 0.05)
}

func TestWeightsThatTheStockCodeRepacksAreInMemoryOnlyOnce(t *testing.T) {
	worker, options := watchWorkers(t), tiny(t)
	narrow := filepath.Join(t.TempDir(), "int4.gguf")
	require.NoError(t, llm.Quantize(t.Context(), options.LibDir, options.ModelPath, narrow, 4, 1))
	options.ModelPath = narrow
	for _, options.Kernel = range []story.Kernel{story.KernelAuto, story.KernelStock} {
		client := open(t, options)
		ask(t, client, keyQuestion())
		engine, err := client.Engine(t.Context())
		require.NoError(t, err)
		maps, err := os.ReadFile(fmt.Sprintf("/proc/%d/maps", worker()))
		require.NoError(t, err)
		assert.Equal(t, engine.Kernel != string(story.KernelStock), strings.Contains(string(maps), narrow), "is it mapped with %s?", engine.Kernel)
	}
}
