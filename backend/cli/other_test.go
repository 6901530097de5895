package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

func TestAnAnswerShowsItsChipsAndItsOtherReading(t *testing.T) {
	newHome(t)
	paths, err := config.FindPaths()
	require.NoError(t, err)
	books, err := library.Open(t.Context(), paths.Library())
	require.NoError(t, err)
	defer books.Close()
	chat, _, err := books.SaveTurn(t.Context(), story.Question{Text: "unread ghosts on my shortlist"}, story.Answer{
		Text:  "None.",
		Chips: []story.Chip{{Kind: story.ChipLabel, Key: "label:shortlist", Label: "shortlist"}, {Kind: story.ChipState, Key: "state:unread", Label: "Unread"}},
		Other: &story.Other{Key: "count", Label: "Count the stories"},
	})
	require.NoError(t, err)

	shown := run("chats", "show", chat).stdout
	assert.Contains(t, shown, "[shortlist] (label:shortlist)  [Unread] (state:unread)")
	assert.Contains(t, shown, `Not what you meant? Count the stories: ask again with --as "count".`)
}

func TestAChosenReadingIsSavedWithItsQuestion(t *testing.T) {
	newHome(t)
	savedChatAbout(t, "The Goat", "What did it eat?", "The goat ate a turnip.")

	answer := runJSON[story.Answer](t, 0, "ask", "How many stories are there?", "--as", "catalogue/count", "--save")[0]

	assert.Equal(t, "catalogue/count", runJSON[story.Chat](t, 0, "chats", "show", answer.Chat)[0].Turns[0].Question.As)
}
