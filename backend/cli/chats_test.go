package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

// savedChatAbout stores a story, and a chat that quotes it.
func savedChatAbout(t *testing.T, title, question, sentence string) (chatID string) {
	t.Helper()
	paths, err := config.FindPaths()
	require.NoError(t, err)
	books, err := library.Open(t.Context(), paths.Library())
	require.NoError(t, err)
	defer books.Close()
	whole := story.Span{End: len(sentence)}
	stored, _, err := books.Save(t.Context(), story.Document{Story: story.Story{Title: title}, Text: sentence, Chapters: []story.Chapter{{Span: whole}}}, nil, nil)
	require.NoError(t, err)
	chatID, _, err = books.SaveTurn(t.Context(), story.Question{Text: question}, story.Answer{
		Text: sentence, Kind: story.KindPassages,
		Citations: []story.Passage{{StoryID: stored.ID, Title: title, Chapter: 1, Span: whole, Text: sentence}},
	})
	require.NoError(t, err)
	return chatID
}

func TestSavedChatsAreSearchedRenamedExportedAndRemoved(t *testing.T) {
	newHome(t)
	assert.Contains(t, run("chats", "list").stderr, "No chat is saved")
	goat := savedChatAbout(t, "The Goat", "What did it eat?", "The goat ate a turnip.")
	hen := savedChatAbout(t, "The Hen", "Where did it go?", "The hen went home.")

	found := runJSON[story.Chat](t, 0, "chats", "list", "TURN", "eat")
	require.Len(t, found, 1)
	assert.Equal(t, goat, found[0].ID)
	assert.Contains(t, run("chats", "list", "home").stdout, "The hen went home.")
	assert.Contains(t, run("chats", "show", goat).stdout, "Q: What did it eat?")

	assert.Equal(t, "A meal", runJSON[story.Chat](t, 0, "chats", "rename", goat, " A\nmeal ")[0].Title)
	assert.Equal(t, 1, run("chats", "rename", goat, " ").status)

	path := filepath.Join(t.TempDir(), "meal.md")
	require.Zero(t, run("chats", "export", goat, path).status)
	written, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Contains(t, string(written), "> The goat ate a turnip.\n>\n> — The Goat, chapter 1")
	assert.Equal(t, string(written), run("chats", "export", goat).stdout)
	assert.Contains(t, run("chats", "export", goat, filepath.Join(path, "no.md")).stderr, "cannot be written")

	assert.Equal(t, 1, run("chats", "remove", hen, "mistyped").status)
	assert.Len(t, runJSON[story.Chat](t, 0, "chats"), 2)
	assert.Len(t, runJSON[story.Chat](t, 0, "chats", "remove", hen, goat), 2)
	assert.Contains(t, run("chats", "show", goat).stderr, "There is no chat")
	assert.Equal(t, 2, run("chats", "shw", goat).status)
}

func TestRemovingAStoryKeepsItsChatsUnlessToldNotTo(t *testing.T) {
	newHome(t)
	goat := savedChatAbout(t, "The Goat", "What did it eat?", "The goat ate a turnip.")
	savedChatAbout(t, "The Hen", "Where did it go?", "The hen went home.")

	assert.Contains(t, run("remove", "the goat").stderr, "storyshelf chats remove "+goat)
	assert.Len(t, runJSON[story.Story](t, 0, "remove", "the hen", "--chats"), 1)

	left := runJSON[story.Chat](t, 0, "chats", "list")
	require.Len(t, left, 1)
	assert.Equal(t, goat, left[0].ID)
}
