package backup

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAKilledExportIsSweptUpAndARunningOneIsNot(t *testing.T) {
	const folderToExportIn = "STORYSHELF_TEST_EXPORT_IN"
	if folder := os.Getenv(folderToExportIn); folder != "" {
		require.NoError(t, create(filepath.Join(folder, "out", "shelf.zip"), Ledger(filepath.Join(folder, "exports")), func(putFunc) error {
			time.Sleep(time.Minute)
			return nil
		}))
		return
	}
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "out"), 0o700))
	partial := func() []string {
		names, _ := filepath.Glob(filepath.Join(folder, "out", "*", "*")) // the pattern is sound
		return names
	}
	exporting := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	exporting.Env = append(os.Environ(), folderToExportIn+"="+folder)
	require.NoError(t, exporting.Start())
	require.Eventually(t, func() bool { return len(partial()) > 0 }, time.Minute, 10*time.Millisecond)
	ledger := Ledger(filepath.Join(folder, "exports"))

	ledger.Sweep()
	assert.NotEmpty(t, partial())

	require.NoError(t, exporting.Process.Kill())
	require.Error(t, exporting.Wait())
	ledger.Sweep()
	for _, name := range []string{"out", "exports"} {
		left, err := os.ReadDir(filepath.Join(folder, name))
		require.NoError(t, err)
		assert.Empty(t, left, name)
	}
}

func TestScratchThatNoLedgerKnowsIsRemovedOnceItIsOld(t *testing.T) {
	folder := t.TempDir()
	old, recent := filepath.Join(folder, scratchPrefix+"1"), filepath.Join(folder, scratchPrefix+"2")
	require.NoError(t, os.Mkdir(old, 0o700))
	require.NoError(t, os.Mkdir(recent, 0o700))
	require.NoError(t, os.Chtimes(old, time.Time{}, time.Now().AddDate(0, 0, -2)))

	require.NoError(t, create(filepath.Join(folder, "shelf.zip"), Ledger(filepath.Join(t.TempDir(), "exports")), func(putFunc) error { return nil }))

	assert.NoDirExists(t, old)
	assert.DirExists(t, recent)
}
