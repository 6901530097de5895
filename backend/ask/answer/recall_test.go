package answer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/story"
)

const tale = "Mara was poor. She sold her boat. Then she left. Nobody knew where. Years went by, and the harbour forgot that she had ever lived there at all."

// stretch returns the tale from one phrase to the end of another.
func stretch(from, to string, score float64) story.Passage {
	span := story.Span{Start: strings.Index(tale, from), End: strings.Index(tale, to) + len(to)}
	return story.Passage{StoryID: "a", Span: span, Text: span.Of(tale), Score: score}
}

func shortcutFor(evidence ...story.Passage) (Task, bool) {
	section := Known{Passages: []story.Passage{stretch("Mara", "left.", 0)}, KeptIn: "kept"}
	return section.shortcut(Findings{Question: "Who?", Parts: []query.Part{{Text: "Who?"}}, Evidence: evidence})
}

func TestASectionIsUsedUpToTheEndOfTheEvidence(t *testing.T) {
	task, ok := shortcutFor(stretch("She sold", "boat.", 0.9))

	require.True(t, ok)
	assert.Equal(t, "Mara was poor. She sold her boat.", task.Prompt.Known)
	assert.Equal(t, "\n\nQuestion: Who?\nShort answer:", task.Prompt.Text)
	assert.Equal(t, Ahead(stretch("Mara", "left.", 0), "kept").Section, task.Prompt.Section)
	assert.Equal(t, "Mara was poor.", run(t, task, "Mara").Citations[0].Text, "all that it read can be cited")
}

func TestAPassageThatRunsPastItsSectionIsFinished(t *testing.T) {
	task, ok := shortcutFor(stretch("Then", "where.", 0.9))

	require.True(t, ok)
	assert.Contains(t, task.Prompt.Known+task.Prompt.Text, "Then she left. Nobody knew where.\n\nQuestion")
}

func TestASectionThatLacksTheBestOrMostOfTheEvidenceIsNotUsed(t *testing.T) {
	_, ok := shortcutFor(stretch("Mara", "boat.", 0.5), stretch("Nobody", "where.", 0.9))
	assert.False(t, ok)
	_, ok = shortcutFor(stretch("Mara", "poor.", 0.9), stretch("Years", "at all.", 0.5))
	assert.False(t, ok)
}

func TestASectionDoesNotStandInForALaterPassageThatMayOverruleIt(t *testing.T) {
	section := Known{Passages: []story.Passage{stretch("Mara", "left.", 0)}, KeptIn: "kept"}
	evidence := []story.Passage{stretch("Mara", "left.", 0.9), stretch("Nobody", "where.", 0.1)}
	for want, parts := range map[bool][][]query.Part{true: {{{}}}, false: {{{OfFate: true}}, {{OfEnd: true}}, {{}, {}}}} {
		for _, asked := range parts {
			_, ok := section.shortcut(Findings{Parts: asked, Evidence: evidence})
			assert.Equal(t, want, ok, asked)
		}
	}
}
