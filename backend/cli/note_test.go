package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestANoteIsWrittenShownAndCleared(t *testing.T) {
	newHome(t)
	savedChatAbout(t, "The Goat", "What did it eat?", "The goat ate a turnip.")
	assert.Equal(t, "The Goat: no note\n", run("note", "the goat").stdout)

	assert.Zero(t, run("note", "the goat", " Ask for more.\r\nBy\x1b May. ").status)
	assert.Equal(t, "Ask for more.\nBy May.", runJSON[story.Story](t, 0, "list")[0].Remark)

	assert.Contains(t, run("note", "the goat", strings.Repeat("é", 2001)).stderr, "up to 2000 characters; this one has 2001")
	for _, wrong := range [][]string{{" "}, {"a", "--clear"}, {"a", "b"}} {
		assert.Equal(t, 2, run(append([]string{"note", "the goat"}, wrong...)...).status, wrong)
	}
	assert.Equal(t, "The Goat: Ask for more.\nBy May.\n", run("note", "the goat").stdout)
	assert.Equal(t, "The Goat: no note\n", run("note", "the goat", "--clear").stdout)
}
