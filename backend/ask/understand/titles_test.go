package understand_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func TestANamedStoryBecomesTheScopeAndLeavesTheText(t *testing.T) {
	for question, want := range map[string]struct{ id, text string }{
		"In the happy prinse, why did the swallow stay?":              {"prince", "Why did the swallow stay?"},
		"Why did the swallow stay in The Happy Prince?":               {"prince", "Why did the swallow stay?"},
		"selfish gaint: Who broke the wall?":                          {"giant", "Who broke the wall?"},
		"In the story the teapot, who dropped it?":                    {"pot", "Who dropped it?"},
		`Who knocks in "Home"?`:                                       {"home", "Who knocks?"},
		"What did Flopsy eat in peter rabbit":                         {"peter", "What did Flopsy eat"},
		"In story 457,580, what is the cat called?":                   {"cat", "What is the cat called?"},
		"In The Snowman, what does the dog say?":                      {"snow", "What does the dog say?"},
		"Why did the Selfish Giant build a wall?":                     {"giant", "Why did the Selfish Giant build a wall?"},
		"In The Teapot, why was the teapot proud?":                    {"pot", "Why was the teapot proud?"},
		"In The Black Cat, who is like the Snow Man?":                 {"cat", "Who is like the Snow Man?"},
		"What is the main conflict in the hound of the baskervilles?": {"hound", "What is the main conflict?"},
		"In Poe's The Black Cat, who is Pluto?":                       {"cat", "Who is Pluto?"},
		"black cat why does he drink":                                 {"cat", "Why does he drink"},
		"who knocks in teapto":                                        {"pot", "Who knocks"},
		"summarise usher":                                             {"usher", ""},
	} {
		intent := read(t, smallShelf(), story.Question{Text: question})
		assert.Equal(t, only(want.id), intent.Scope, question)
		assert.Equal(t, want.text, intent.Text, question)
		assert.Equal(t, "story:"+want.id, intent.Chips[len(intent.Chips)-1].Key, question)
	}
}

func TestOrdinaryWordsAreNotTakenForATitle(t *testing.T) {
	for _, question := range []string{
		"Why did the snow man melt?", "Why?", "Why did she run from home?", "What did he put in the teapot?", "Who fed the black cat?",
		"In London, what did he buy?", "In Baker Street, who rang?", "In Coombe Tracey, who was waiting?", "What happened to Stapleton?",
		"What happens in Coombe Tracey?", "Tell me about Watson", `Who said "Home"?`, "Compare Holmes and Watson",
		"who wrote threatening letters", "Who listened to the king's stories?",
	} {
		intent := read(t, smallShelf(), story.Question{Text: question})
		assert.Equal(t, understand.Intent{Route: story.RoutePassages, Text: question}, intent)
	}
}

func TestATaleToldWithinAStoryIsNoGenreFilter(t *testing.T) {
	q := story.Question{Text: "What does the horror story in the manuscript say?", Scope: only("hound")}
	assert.Equal(t, understand.Intent{Route: story.RoutePassages, Text: q.Text, Scope: q.Scope}, read(t, smallShelf(), q))
}

func TestAChipThatIsTakenOffLeavesOrdinaryWords(t *testing.T) {
	for _, question := range []string{
		"In The Black Cat, who drinks?", "Who drinks in chapter 2?", "Who drinks in the stories by Poe?", "Who drinks in the horror stories?",
		"Who drinks in the stories under 900 words?",
	} {
		q := story.Question{Text: question, Scope: only("cat")}
		chips := read(t, smallShelf(), q).Chips
		require.Len(t, chips, 1, question)
		q.Without = []string{chips[0].Key}
		got := read(t, smallShelf(), q)
		assert.Equal(t, understand.Intent{Route: story.RoutePassages, Text: question, Scope: q.Scope, Other: got.Other}, got)
	}
}

func TestATitleThatIsNotOnTheShelfIsSaidNotToBe(t *testing.T) {
	for question, name := range map[string]string{
		`Summarise "The Glass Harbour"`:       "The Glass Harbour",
		"In The Glass Harbour, who drowned?":  "The Glass Harbour",
		"In Moby Dick, who is the captain?":   "Moby Dick",
		"who wrote frankenstein":              "frankenstein",
		"summarise moby dick":                 "moby dick",
		"Who are the characters in Dracula?":  "Dracula",
		"What is story 12 about?":             "story 12",
		"Summarise The Snow Man Strikes Back": "The Snow Man Strikes Back",
	} {
		reply := read(t, smallShelf(), story.Question{Text: question}).Settled
		require.NotNil(t, reply, question)
		assert.Equal(t, story.KindNotFound, reply.Kind, question)
		assert.Contains(t, reply.Text, "“"+name+"” is not on your shelf.")
	}
}

func TestNearMatchesStayInsideTheScope(t *testing.T) {
	q := story.Question{Text: `Summarise "The Black Prince"`}
	assert.Len(t, read(t, smallShelf(), q).Settled.Stories, 2)

	q.Scope = only("cat", "pot")
	near := read(t, smallShelf(), q).Settled.Stories
	require.Len(t, near, 1)
	assert.Equal(t, "cat", near[0].ID)
}

func TestAStoryOutsideTheSelectionIsNeverSearched(t *testing.T) {
	for question, turnedAway := range map[string]bool{
		"In The Snow Man, who barks?":         true,
		"Summarise the teapot":                true,
		"Compare this story with The Teapot":  true,
		"Why did the Snow Man melt?":          false,
		"What was hidden in the snow man?":    false,
		"Who drank in The Black Cat tonight?": false, // an inn in this story
	} {
		intent := read(t, smallShelf(), story.Question{Text: question, Scope: only("hound")})
		assert.Equal(t, only("hound"), intent.Scope, question)
		if assert.Equal(t, turnedAway, intent.Settled != nil, question) && turnedAway {
			assert.Contains(t, intent.Settled.Text, "outside the stories that are selected")
		}
	}
}

func TestTwinTitlesAreBothSearchedButNotBothSummarised(t *testing.T) {
	assert.Equal(t, only("one", "two"), read(t, smallShelf(), story.Question{Text: "In Winter Draft, who skates?"}).Scope)

	reply := read(t, smallShelf(), story.Question{Text: "Summarise Winter Draft"}).Settled
	require.NotNil(t, reply)
	assert.Len(t, reply.Stories, 2)

	assert.Nil(t, read(t, smallShelf(), story.Question{Text: "Summarise Winter Draft", Scope: only("two", "cat")}).Settled)
}
