package config

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestADamagedSettingsFileIsNamedWithItsLineAndLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	for _, line := range []string{"model = unquoted", "threads = 'many'", "threads = -1", "colour = 'red'", "theme = 'light'", "[section]", "\x00\x00"} {
		text := "\ufeff# Mine\r\ntheme = 'dark'\r\n" + line + "\r\n"
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		require.ErrorContains(t, Update(path, func(*story.Settings) error { return nil }), "Line 3 of "+path, line)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, text, string(after))
	}
}

func TestRacingChangesAreAllKeptInAPrivateFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	require.NoError(t, os.WriteFile(path, nil, 0o644))
	var changes sync.WaitGroup
	for range 8 {
		changes.Go(func() {
			assert.NoError(t, Update(path, func(s *story.Settings) error { return Set(s, "threads", strconv.Itoa(s.Threads+1)) }))
		})
	}
	changes.Wait()
	settings, err := Load(path)
	require.NoError(t, err)
	assert.Equal(t, 8, settings.Threads)
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, info.Mode().Perm())
}

func TestEfficiencyCoresAreCountedOnIntelAndArm(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text + "\n")} }
	assert.Equal(t, 9, efficiencyCores(fstest.MapFS{"cpu_atom/cpus": file("12-19,22")}))
	assert.Equal(t, 1, efficiencyCores(fstest.MapFS{
		"system/cpu/cpu0/cpu_capacity": file("414"), "system/cpu/cpu1/cpu_capacity": file("980"), "system/cpu/cpu2/cpu_capacity": file("1024"),
	}))
	assert.Zero(t, efficiencyCores(fstest.MapFS{}))
}
