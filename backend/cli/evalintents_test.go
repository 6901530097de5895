package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

func TestEvalLooksForMistypedTitlesAmongTheWholeFolder(t *testing.T) {
	newHome(t)
	folder, questions := evalFolder(t)

	report := runJSON[eval.TitleReport](t, 0, "eval", "titles", folder, "--questions", questions)[0]

	assert.Equal(t, 2, report.Library)
	assert.Equal(t, eval.Mean{Count: 2}, report.WrongStory)
}

func TestEvalListsTheWordingsThatTookAnotherRoute(t *testing.T) {
	newHome(t)
	folder, _ := evalFolder(t)
	wordings := writeFile(t, "wordings.jsonl", `
{"question": "And why did she row?", "route": "passages", "story": "The Keeper’s Goat", "earlier": "Where did Naïma hide the key?"}
{"question": "Who ground no corn?", "route": "passages", "follow_up": true}
{"question": "Who kept the lighthouse?", "route": "help"}`)

	lines := runJSON[struct {
		Question string
		eval.RouteReport
	}](t, 0, "eval", "routes", wordings, "--with", folder, "--answers")

	require.Len(t, lines, 3)
	assert.Equal(t, "Who ground no corn?", lines[0].Question)
	assert.Equal(t, map[story.Route]eval.Mean{
		story.RoutePassages: {Value: 0.5, Count: 2}, story.RouteHelp: {Count: 1},
	}, lines[2].Routes)
	assert.Contains(t, run("eval", "routes", wordings).stderr, "--with FOLDER")
}
