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

	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	var stored string
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), file.Name()))
		require.NoError(t, err)
		stored += string(data)
	}
	for word, want := range map[string]bool{"yard": true, "ylograph": false, "eppelin": false} {
		assert.Equal(t, want, strings.Contains(stored, word), word)
	}
}
