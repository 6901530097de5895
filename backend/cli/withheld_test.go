package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAnExportedChatKeepsToTheLimitAndABackupIsWhole(t *testing.T) {
	newHomeWithCast(t)
	asked := run("ask", "--save", "--story", "mill", `How many times is "wept" mentioned?`)
	require.Zero(t, asked.status, asked.stderr)
	chat := runJSON[story.Chat](t, 0, "chats", "list")[0].ID
	require.Zero(t, run("spoilers", "mill", "--until-chapter", "1").status)

	exported := run("chats", "export", chat).stdout
	assert.NotContains(t, exported, "Zanzibar")
	assert.Contains(t, exported, "goes past your spoiler limit")
	assert.Contains(t, run("chats", "export", chat, "--allow-spoilers").stdout, "Zanzibar")
	assert.NotContains(t, run("chats", "show", chat, "--json").stdout, "Zanzibar")
	assert.Contains(t, run("chats", "show", chat, "--json", "--allow-spoilers").stdout, "Zanzibar")

	backup := filepath.Join(t.TempDir(), "backup")
	require.Zero(t, run("export", backup).status)
	files, err := filepath.Glob(filepath.Join(backup, "chats", "*"))
	require.NoError(t, err)
	require.Len(t, files, 2)
	for _, file := range files {
		written, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.Contains(t, string(written), "Zanzibar", file)
	}
}
