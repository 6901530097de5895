// Package testenv finds the real parts that tests run against. `make test`
// provides them; where one is missing a test skips aloud, or fails under CI.
package testenv

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// ChatModel is the smallest model that answers well enough to be marked.
const ChatModel = "smollm2-360m:int8"

// Native returns the folder of native libraries.
func Native(t testing.TB) string {
	t.Helper()
	return need(t, Root(), "build", "bin", "lib")
}

// Models returns a path in the folder of installed test models, which tests
// must not change.
func Models(t testing.TB, elem ...string) string {
	t.Helper()
	return need(t, Root(), "build", "cache", "models", filepath.Join(elem...))
}

// Data returns a path in the evaluation data, which lives beside the checkout.
func Data(t testing.TB, elem ...string) string {
	t.Helper()
	return need(t, Root(), "..", "shared", "data", filepath.Join(elem...))
}

// Root returns the root of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Missing skips the test for the reason given, or fails it under CI.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}

func need(t testing.TB, elem ...string) string {
	t.Helper()
	path := filepath.Join(elem...)
	if _, err := os.Stat(path); err != nil {
		Missing(t, path+" is missing; see docs/contributing.md")
	}
	return path
}
