package config

import (
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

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

func TestATildeStandsForTheHomeFolderInEveryPath(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	var s story.Settings
	for _, k := range keysOf(&s) {
		if !k.isPath {
			continue
		}
		for typed, want := range map[string]string{"~": home, "~/my files/a": filepath.Join(home, "my files", "a"), "/a/~/b": "/a/~/b"} {
			require.NoError(t, Set(&s, k.name, typed))
			assert.Equal(t, want, k.get(), k.name)
		}
		require.ErrorContains(t, Set(&s, k.name, "~ann/a"), "a full path")
	}
}
