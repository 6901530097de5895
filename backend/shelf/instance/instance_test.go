package instance_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/shelf/instance"
)

func TestASecondLaunchHandsOverUntilTheWindowCloses(t *testing.T) {
	ctx, home := t.Context(), filepath.Join(t.TempDir(), strings.Repeat("a home too long for a socket ", 5))
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	assert.False(t, instance.Tell(ctx, home, instance.Message{}))

	for range 2 {
		first, err := instance.Claim(ctx, home, instance.Message{})
		require.NoError(t, err)
		require.NotNil(t, first)
		received := make(chan instance.Message, 1)
		go first.Serve(func(message instance.Message) { received <- message })

		message := instance.Message{Show: true, Paths: []string{"/tales/caf\xe9.txt"}}
		second, err := instance.Claim(ctx, home, message)
		require.NoError(t, err)
		assert.Nil(t, second)
		assert.Equal(t, message, <-received)
		require.NoError(t, first.Close())
	}
	left, err := os.ReadDir(temporary)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestATemporaryFolderTooLongForASocketIsPassedOver(t *testing.T) {
	home, temporary := t.TempDir(), filepath.Join(t.TempDir(), strings.Repeat("é", 60))
	require.NoError(t, os.Mkdir(temporary, 0o700))
	t.Setenv("TMPDIR", temporary)

	window, err := instance.Claim(t.Context(), home, instance.Message{})
	require.NoError(t, err)
	go window.Serve(func(instance.Message) {})
	assert.True(t, instance.Tell(t.Context(), home, instance.Message{}))
	require.NoError(t, window.Close())
	assert.NoError(t, os.Remove(temporary), "nothing is left in it")
}

func TestAnUnusableHomeStillGetsAWindow(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	require.NoError(t, os.WriteFile(home, []byte("a file where the folder should be"), 0o600))
	window, err := instance.Claim(t.Context(), home, instance.Message{})
	require.NoError(t, err)
	window.Serve(nil)
	assert.NoError(t, window.Close())
}
