//go:build unix

package disk_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/disk"
)

func TestWhatIsWrittenIsPrivateWhateverItWasBefore(t *testing.T) {
	original, copied := filepath.Join(t.TempDir(), "public"), filepath.Join(t.TempDir(), "new", "copy")
	require.NoError(t, os.WriteFile(original, []byte("old"), 0o644))

	require.NoError(t, disk.Copy(t.Context(), []disk.Transfer{{From: original, To: copied}}, func(int64, int64) {}))
	require.NoError(t, disk.Replace(original, []byte("new")))

	for path, want := range map[string]os.FileMode{original: 0o600, copied: 0o600, filepath.Dir(copied): 0o700} {
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode().Perm(), path)
	}
}
