package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestAKeptAnswerLastsUntilWhatItQuotesChanges(t *testing.T) {
	ctx, library, want := t.Context(), open(t, newPath(t)), citing("fox", "A fox.")
	survives := func(change func()) bool {
		require.NoError(t, library.KeepAnswer(ctx, "fox", "plot", want))
		change()
		got, kept, err := library.KeptAnswer(ctx, "fox", "plot")
		require.NoError(t, err)
		if kept {
			assert.Equal(t, want, got)
		}
		return kept
	}
	saving := func(id string, chapters ...string) func() {
		return func() { save(t, library, document(id, chapters...)) }
	}
	saving("fox", "A fox. A hen.")()

	assert.True(t, survives(saving("fox", "A fox. A hen.")), "the same text")
	assert.True(t, survives(saving("owl", "An owl.")), "another story")
	_, kept, err := library.KeptAnswer(ctx, "fox", "another key")
	require.NoError(t, err)
	assert.False(t, kept)

	assert.False(t, survives(saving("fox", "A fox. A cat.")), "text")
	assert.False(t, survives(saving("fox", "A fox. ", "A cat.")), "chapters")
	assert.False(t, survives(func() { require.NoError(t, library.Rename(ctx, "fox", "Reynard")) }), "title")
	assert.False(t, survives(func() {
		draft := document("draft", "A fox. ", "A dog.")
		draft.DraftOf = "fox"
		save(t, library, draft)
		_, err := library.ReplaceDraft(ctx, "draft")
		require.NoError(t, err)
	}), "a new draft")
	assert.False(t, survives(func() {
		shown := want
		shown.KeptAs = "plot"
		chat, _, err := library.SaveTurn(ctx, story.Question{Text: "Summarise it"}, shown)
		require.NoError(t, err)
		require.NoError(t, library.RemoveChats(ctx, []string{chat}))
	}), "a deleted chat")
	assert.False(t, survives(func() { require.NoError(t, library.Remove(ctx, "fox")) }), "removal")
	assert.False(t, survives(func() {}), "a story that is gone")
}

func TestDeletingAChatLeavesTheKeptAnswersOfOthers(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	save(t, library, document("fox", "A fox."))
	tableOf := func(keys ...string) string {
		var table story.Answer
		for _, key := range keys {
			require.NoError(t, library.KeepAnswer(ctx, "fox", key, citing("fox", "A fox.")))
			table.Rows = append(table.Rows, story.Row{StoryID: "fox", Answer: &story.Answer{KeptAs: key}})
		}
		chat, _ := saveTurn(t, library, story.Question{Text: "Who?", Each: true}, table)
		return chat
	}
	tableOf("other", "shared")
	require.NoError(t, library.KeepAnswer(ctx, "fox", "unsaved", story.Answer{}))

	require.NoError(t, library.RemoveChats(ctx, []string{tableOf("own", "shared")}))

	for key, want := range map[string]bool{"own": false, "shared": true, "other": true, "unsaved": true} {
		_, kept, err := library.KeptAnswer(ctx, "fox", key)
		require.NoError(t, err)
		assert.Equal(t, want, kept, key)
	}
}
