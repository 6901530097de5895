package library

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func saveTurn(t *testing.T, library *Library, q story.Question, a story.Answer) (chatID, turnID string) {
	t.Helper()
	chatID, turnID, err := library.SaveTurn(t.Context(), q, a)
	require.NoError(t, err)
	return chatID, turnID
}

func chatOf(t *testing.T, library *Library, id string) story.Chat {
	t.Helper()
	chat, err := library.Chat(t.Context(), id)
	require.NoError(t, err)
	return chat
}

func titlesAbout(t *testing.T, library *Library, storyIDs ...string) (titles []string) {
	t.Helper()
	chats, err := library.ChatsAbout(t.Context(), storyIDs)
	require.NoError(t, err)
	for _, chat := range chats {
		titles = append(titles, chat.Title)
	}
	return titles
}

func citing(storyID, text string) story.Answer {
	return story.Answer{Text: text, Citations: []story.Passage{{StoryID: storyID, Chapter: 1, Text: text}}}
}

func TestACitationKeepsItsWordsAfterItsStoryIsEditedAndRemoved(t *testing.T) {
	library := open(t, newPath(t))
	save(t, library, document("fox", "A red fox."))
	q, a := story.Question{Text: " What\ncolour? ", Save: true}, citing("fox", "A red fox.")
	a.Chat, a.Turn = saveTurn(t, library, q, a)
	save(t, library, document("fox", "A grey fox."))
	require.NoError(t, library.Remove(t.Context(), "fox"))

	chat := chatOf(t, library, a.Chat)
	assert.NotEmpty(t, chat.UpdatedAt)
	assert.Equal(t, story.Chat{
		ID: a.Chat, Title: "What colour?", UpdatedAt: chat.UpdatedAt, Stories: []string{"fox"},
		Turns: []story.Turn{{ID: a.Turn, AskedAt: chat.UpdatedAt, Question: q, Answer: a}},
	}, chat)
}

func TestAQuestionAskedAgainReplacesItsTurnUnlessAnotherModelAnswers(t *testing.T) {
	library := open(t, newPath(t))
	id, first := saveTurn(t, library, story.Question{Text: "Who?"}, citing("fox", "The fox."))
	_, last := saveTurn(t, library, story.Question{Text: "Why?", Chat: id}, story.Answer{Text: "Hunger."})
	_, other := saveTurn(t, library, story.Question{Text: "Who?", Chat: id, Again: first, Model: "other"}, story.Answer{Text: "A dog."})
	saveTurn(t, library, story.Question{Text: "Who?", Chat: id, Again: first}, citing("hen", "The hen."))

	chat := chatOf(t, library, id)
	var got [][]string
	for _, turn := range chat.Turns {
		got = append(got, []string{turn.ID, turn.Answer.Text, turn.Repeats})
	}
	assert.Equal(t, [][]string{{first, "The hen.", ""}, {other, "A dog.", first}, {last, "Hunger.", ""}}, got)
	assert.Equal(t, []string{"hen"}, chat.Stories)
}

func TestAMissingChatOrTurnIsNamedAndNothingIsSaved(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	id, _ := saveTurn(t, library, story.Question{Text: "Who?"}, story.Answer{})
	_, elsewhere := saveTurn(t, library, story.Question{Text: "Why?"}, story.Answer{})

	for _, q := range []story.Question{{Chat: "gone"}, {Chat: id, Again: elsewhere}, {Again: elsewhere}} {
		_, _, err := library.SaveTurn(ctx, q, story.Answer{})
		assert.True(t, story.Is(err, story.CodeUnknown), err)
	}
	_, err := library.Chat(ctx, "gone")
	assert.True(t, story.Is(err, story.CodeUnknown), err)
	assert.True(t, story.Is(library.RenameChat(ctx, "gone", "Title"), story.CodeUnknown))
	chats, err := library.Chats(ctx, "")
	require.NoError(t, err)
	assert.Len(t, chats, 2)
}

func TestChatsAreFoundByTheBeginningsOfAllTheWordsNewestFirst(t *testing.T) {
	ctx, library := t.Context(), open(t, newPath(t))
	birds, _ := saveTurn(t, library, story.Question{Text: "Why did the swallow stay?"}, story.Answer{Text: "For the Prince."})
	saveTurn(t, library, story.Question{Text: "Who is ÉLISE?"}, story.Answer{Text: strings.Repeat("Not this. ", 30) + "She is near the princess."})
	saveTurn(t, library, story.Question{Text: "And then?", Chat: birds}, story.Answer{Text: "He died."})
	require.NoError(t, library.RenameChat(ctx, birds, "Birds"))

	for search, want := range map[string][]string{
		" ":            {"", ""},
		"PRINC":        {"For the Prince.", "… She is near the princess."},
		"élis":         {"Who is ÉLISE?"},
		"bird":         {"Birds"},
		"swallow died": {"Why did the swallow stay?"},
		`"he* di`:      {"He died."},
		"swallow OR x": nil,
		"wallow":       nil,
		"%":            nil,
	} {
		chats, err := library.Chats(ctx, search)
		require.NoError(t, err)
		var got []string
		for _, chat := range chats {
			got = append(got, chat.Match)
			assert.Empty(t, chat.Turns)
		}
		assert.Equal(t, want, got, search)
	}
}

func TestAChatIsAboutTheStoriesThatItQuotesButNotThoseThatItLists(t *testing.T) {
	library := open(t, newPath(t))
	for title, encoded := range map[string]string{
		"asked":    `{"scope": {"stories": ["fox"]}}`,
		"cited":    `{"citations": [{"story_id": "fox"}, {"story_id": "fox"}]}`,
		"nearest":  `{"nearest": [{"story_id": "fox"}]}`,
		"cast":     `{"cast": [{"first": {"story_id": "fox"}}]}`,
		"chapters": `{"chapters": [{"story_id": "fox"}]}`,
		"table":    `{"rows": [{"story_id": "fox"}]}`,
		"ranked":   `{"stories": [{"id": "fox", "passage": {"story_id": "fox"}}]}`,
		"listed":   `{"stories": [{"id": "fox"}], "scope": {"stories": ["fox", "hen"]}}`,
	} {
		var a story.Answer
		require.NoError(t, json.Unmarshal([]byte(encoded), &a))
		saveTurn(t, library, story.Question{Text: title}, a)
	}
	assert.ElementsMatch(t, []string{"asked", "cited", "nearest", "cast", "chapters", "table", "ranked"}, titlesAbout(t, library, "fox", "hen"))
	assert.Empty(t, titlesAbout(t, library))
}

func TestChatsFollowADraftToTheStoryThatItReplaces(t *testing.T) {
	library, draft := open(t, newPath(t)), document("draft", "A grey fox.")
	draft.DraftOf = "earlier"
	save(t, library, document("earlier", "A red fox."))
	save(t, library, draft)
	both := citing("draft", "A grey fox.")
	both.Nearest = citing("earlier", "A red fox.").Citations
	saveTurn(t, library, story.Question{Text: "Both"}, both)
	id, _ := saveTurn(t, library, story.Question{Text: "New", Scope: story.Scope{Stories: []string{"draft"}}}, citing("draft", "A grey fox."))

	_, err := library.ReplaceDraft(t.Context(), "draft")
	require.NoError(t, err)

	assert.Equal(t, []string{"New", "Both"}, titlesAbout(t, library, "earlier"))
	assert.Empty(t, titlesAbout(t, library, "draft"))
	turn := chatOf(t, library, id).Turns[0]
	assert.Equal(t, []string{"earlier"}, turn.Question.Scope.Stories)
	assert.Equal(t, citing("earlier", "A grey fox.").Citations, turn.Answer.Citations)
}

func TestARemovedChatLeavesNoWordsOnDisk(t *testing.T) {
	path := newPath(t)
	library := open(t, path)
	saveTurn(t, library, story.Question{Text: "Which yard?"}, story.Answer{})
	id, _ := saveTurn(t, library, story.Question{Text: "Which xylograph?"}, citing("fox", "A zeppelin."))

	require.NoError(t, library.RemoveChats(t.Context(), []string{id, "gone"}))

	stored := onDisk(t, path)
	for word, want := range map[string]bool{"yard": true, "ylograph": false, "eppelin": false} {
		assert.Equal(t, want, strings.Contains(stored, word), word)
	}
}

func TestARemovedStorysTextLeavesTheSavedPrompts(t *testing.T) {
	path := newPath(t)
	library := open(t, path)
	save(t, library, document("fox", "A fox. A xylograph."))
	save(t, library, document("hen", "A hen. A zeppelin."))
	for _, a := range []story.Answer{
		{Trace: &story.Trace{Prompt: "A hen. A xylograph.", Stories: []string{"hen", "fox"}}},
		{Trace: &story.Trace{Prompt: "Asked of the whole shelf in format 5: A xylograph."}},
		{Trace: &story.Trace{Prompt: "A quagga.", Stories: []string{"hen"}}},
		{Trace: &story.Trace{Prompt: "An okapi."}, Scope: story.Scope{Stories: []string{"hen"}}},
	} {
		saveTurn(t, library, story.Question{Text: "What?"}, a)
	}

	require.NoError(t, library.Remove(t.Context(), "fox"))

	stored := onDisk(t, path)
	for word, want := range map[string]bool{"ylograph": false, "quagga": true, "okapi": true} {
		assert.Equal(t, want, strings.Contains(stored, word), word)
	}
}
