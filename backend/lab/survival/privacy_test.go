//go:build linux

package survival

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// requirePrivate requires that no other user can open anything that was made in the home.
func (h *home) requirePrivate() {
	h.t.Helper()
	// Qdrant and wazero choose their own modes, and hugot sets that of each encoder's folder. All lie in folders that are checked.
	others := []string{filepath.Join(h.cache(), "qdrant"), filepath.Join(h.cache(), "pdf")}
	require.NoError(h.t, filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == h.dir || entry.IsDir() && filepath.Dir(path) == h.data("models") {
			return err
		}
		assert.Zero(h.t, ok(entry.Info())(h.t).Mode().Perm()&0o077, path)
		if slices.Contains(others, path) {
			return fs.SkipDir
		}
		return nil
	}))
}

// requireTextOnlyInLibrary also requires that no temporary file is left.
func (h *home) requireTextOnlyInLibrary() {
	h.t.Helper()
	var holders []string
	for _, path := range filesIn(h.t, h.dir) {
		if bytes.Contains(ok(os.ReadFile(path))(h.t), []byte(secret)) {
			holders = append(holders, path)
		}
	}
	assert.Equal(h.t, []string{h.library()}, holders)
	assert.Empty(h.t, ok(os.ReadDir(h.temp))(h.t))
}
