//go:build linux

package survival

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestProcessesThatRunAtOnceKeepEachOthersWork(t *testing.T) {
	t.Parallel()
	const files = 10
	h, folder := newHome(t), moreStories(t, files)
	var waits []func() outcome
	for _, args := range [][]string{
		{"add", folder},
		{"add", folder},
		{"ask", "--save", question},
		{"ask", "--save", question},
		{"tag", "The Comet", "kitchen story"},
		{"label", "The Comet", "first"},
		{"label", "The Comet", "second"},
		{"config", "set", "theme", "dark"},
		{"models", "use", otherChatModel},
	} {
		_, wait := h.start(args...)
		waits = append(waits, wait)
	}
	added := 0
	for _, wait := range waits {
		got := wait()
		require.Zero(t, got.status, got.stderr)
		added += strings.Count(got.stdout, "added  ")
	}

	assert.Equal(t, files, added)
	assert.Len(t, lines[story.Story](h, "list"), 3+files)
	assert.Len(t, lines[story.Chat](h, "chats"), 3)
	comet := lines[story.Story](h, "list", "--story", "The Comet")[0]
	assert.Equal(t, [][]string{{"kitchen story"}, {"first", "second", "tales"}}, [][]string{comet.Genres, comet.Labels})
	assert.Regexp(t, "(?s)model +"+otherChatModel+".*theme +dark", h.run("config").stdout)
	assert.Equal(t, "Nothing is waiting.\n", h.run("queue").stdout)
	h.requireNothingLost()
}
