package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestTheClassifierGoesBackAndForwardAndKeepsItsProposal(t *testing.T) {
	newHome(t)
	require.Zero(t, run("add", saltTax).status)
	assert.Equal(t, 1, teaching(t, "remove", "fantasy").Version)
	retagged := genresOf(t, "The Salt Tax")
	require.NotEqual(t, []string{"fantasy"}, retagged)
	require.Zero(t, run("tag", "the salt tax", "--clear").status)

	for _, step := range []struct {
		command []string
		version int
	}{{[]string{"undo"}, 0}, {[]string{"undo"}, 0}, {[]string{"redo"}, 1}, {[]string{"redo"}, 1}, {[]string{"reset"}, 2}, {[]string{"undo"}, 1}, {[]string{"use", "0"}, 0}} {
		now := teaching(t, step.command...)
		assert.Equal(t, step.version, now.Version, step.command)
		assert.Equal(t, step.version != 0, now.CanUndo, step.command)
		assert.NotNil(t, now.Proposed, step.command)
		assert.Equal(t, step.version != 1, len(now.Changes) == 1, step.command)
		assert.Equal(t, step.version != 1, genresOf(t, "The Salt Tax")[0] == "fantasy", step.command)
	}
	assert.Contains(t, run("genres", "remove", "horror").stderr, "It builds on version 1")
	assert.Contains(t, run("genres", "use", "7").stderr, "no version 7")
	assert.Contains(t, run("genres", "use", "last").stderr, "give one number")

	assert.Equal(t, 3, teaching(t, "apply").Version)
	assert.Equal(t, retagged, genresOf(t, "The Salt Tax"))
	var summaries []string
	for _, version := range runJSON[story.ClassifierVersion](t, 0, "genres", "versions") {
		summaries = append(summaries, version.Summary)
	}
	assert.Equal(t, []string{"Built in", "Removed “fantasy”", "Reset to built-in", "Learned from your tags"}, summaries)
	assert.Contains(t, run("genres", "versions").stdout, "3 (in use)")
	assert.True(t, teaching(t, "undo").CanRedo)
}
