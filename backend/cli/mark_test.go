package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestAStoryIsMarkedListedAndCleared(t *testing.T) {
	newHome(t)
	savedChatAbout(t, "The Goat", "What did it eat?", "The goat ate a turnip.")
	assert.Contains(t, run("list", "--json").stdout, `"state":"unread"`)

	assert.Equal(t, "The Goat: finished\n", run("mark", "the goat", "Finished").stdout)
	assert.Regexp(t, `STATE.*\n.*The Goat.* finished`, run("list").stdout)
	listed := runJSON[story.Story](t, 0, "list")[0]
	assert.Equal(t, []any{story.Finished, true}, []any{listed.State, listed.StateMarked})

	for _, wrong := range [][]string{{}, {"done"}, {""}, {"reading", "--clear"}} {
		assert.Equal(t, 2, run(append([]string{"mark", "the goat"}, wrong...)...).status, wrong)
	}
	assert.Equal(t, 1, run("mark", "the hen", "reading").status)
	assert.Equal(t, "The Goat: unread, by your reading place\n", run("mark", "the goat", "--clear").stdout)
}
