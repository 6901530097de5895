// Package testenv finds the real parts that tests run against. `make test`
// provides them; where one is missing a test skips aloud, or fails under CI.
package testenv

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/disk"
)

// ChatModel is the smallest model that answers well enough to be marked.
const ChatModel = "smollm2-360m:int8"

// Native returns the folder of native libraries.
func Native(tb testing.TB) string {
	tb.Helper()
	return need(tb, Root(), "build", "bin", "lib")
}

// Models returns a path in the folder of installed test models, which tests
// must not change.
func Models(tb testing.TB, elem ...string) string {
	tb.Helper()
	return need(tb, Root(), "build", "cache", "models", filepath.Join(elem...))
}

// ChatFile returns the path of ChatModel's weights.
func ChatFile(tb testing.TB) string {
	tb.Helper()
	SkipIfShort(tb)
	return Models(tb, "smollm2-360m", "int8.gguf")
}

// SkipIfShort leaves a test out of `make check`.
func SkipIfShort(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("it runs the chat model or a whole Storyshelf, which -short leaves to `make test`")
	}
}

// OwnModels returns a model folder that a test may add to and remove from. Its
// files are links to those of Models, and must not be written to.
func OwnModels(tb testing.TB) string {
	tb.Helper()
	shared, own := Models(tb), tb.TempDir()
	var files []disk.Transfer
	require.NoError(tb, fs.WalkDir(os.DirFS(shared), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(name) != ".lock" {
			files = append(files, disk.Transfer{From: filepath.Join(shared, name), To: filepath.Join(own, name)})
		}
		return err
	}))
	require.NoError(tb, disk.LinkOrCopy(tb.Context(), files, func(int64, int64) {}))
	return own
}

// Home returns an empty STORYSHELF_HOME. All share the saved state of the chat
// model's preamble, and its passed check, which would cost each test some seconds.
func Home(tb testing.TB) string {
	tb.Helper()
	SkipIfShort(tb)
	home := tb.TempDir()
	ShareCache(tb, home, "prompts")
	ShareCache(tb, home, "checked")
	return home
}

// ShareCache has a folder in a home's cache outlast the test, for other tests and later runs.
func ShareCache(tb testing.TB, home, folder string) {
	tb.Helper()
	own, shared := filepath.Join(home, "cache", folder), filepath.Join(Root(), "build", "cache", folder)
	require.NoError(tb, os.MkdirAll(shared, 0o700))
	require.NoError(tb, os.MkdirAll(filepath.Dir(own), 0o700))
	require.NoError(tb, os.Symlink(shared, own))
}

// Data returns a path in the evaluation data, which lives beside the checkout.
func Data(tb testing.TB, elem ...string) string {
	tb.Helper()
	return need(tb, Root(), "..", "shared", "data", filepath.Join(elem...))
}

// Root returns the root of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Missing skips the test for the reason given, or fails it under CI.
func Missing(tb testing.TB, reason string) {
	tb.Helper()
	if os.Getenv("CI") != "" {
		tb.Fatal(reason)
	}
	tb.Skip(reason)
}

func need(tb testing.TB, elem ...string) string {
	tb.Helper()
	path := filepath.Join(elem...)
	if _, err := os.Stat(path); err != nil {
		Missing(tb, path+" is missing; see docs/contributing.md")
	}
	return path
}
