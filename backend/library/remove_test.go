package library

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARemovedStoryLeavesNoWordsOnDisk(t *testing.T) {
	path := newPath(t)
	library := open(t, path)
	save(t, library, document("hen", strings.Repeat("The hen runs about the yard. ", 2000)))
	save(t, library, document("secret", "The password is xylograph."))
	save(t, library, document("secret", "The password is now zeppelin."))

	require.NoError(t, library.Remove(t.Context(), "secret"))

	stored := onDisk(t, path)
	for word, want := range map[string]bool{"yard": true, "ylograph": false, "eppelin": false} {
		assert.Equal(t, want, strings.Contains(stored, word), word)
	}
}

// onDisk returns the bytes of a library and its journals.
func onDisk(t *testing.T, path string) (stored string) {
	t.Helper()
	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), file.Name()))
		require.NoError(t, err)
		stored += string(data)
	}
	return stored
}
