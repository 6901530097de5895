package understand_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestEachRouteIsGivenTheTextThatItNeeds(t *testing.T) {
	for question, want := range map[string]string{
		"Thanks! Now, who put the mouse in the tureen?":            "Who put the mouse in the tureen?",
		"Everywhere the moor is described":                         "the moor",
		`find every use of the phrase "in the end"`:                "in the end",
		"Which story is about betrayal and revenge?":               "betrayal and revenge",
		"a fantasy story with a talking fox":                       "a talking fox",
		"something spooky under 4000 words":                        "spooky",
		"In the Poe stories, who is buried alive?":                 "Who is buried alive?",
		"in the black cat by poe who is pluto":                     "Who is pluto",
		"where are wolves mentioned in the horror stories":         "wolves",
		"Who left after chapter 2?":                                "Who left?",
		"stories about love":                                       "love",
		"Give me a quick summary of The Teapot in two sentences":   "",
		"Summarise the swallow's journey in Happy Prince":          "Summarise the swallow's journey",
		"What lesson is The Selfish Giant trying to teach?":        "What lesson is the story trying to teach?",
		"Compare the endings of The Teapot and The Snow Man":       "",
		"Compare the villains in The Teapot and The Snow Man":      "the villains",
		"Which is sadder, the teapot or the snow mann?":            "Which is sadder, The Teapot or The Snow Man?",
		"for each story, who is the villain?":                      "Who is the villain?",
		"How does each story end?":                                 "How does the story end?",
		"In each of my horror stories, what happens in chapter 2?": "What happens in chapter 2?",
	} {
		assert.Equal(t, want, read(t, smallShelf(), story.Question{Text: question}).Text, question)
	}
}

func TestEveryWayToAskForAPlotIsTheSameIntent(t *testing.T) {
	first := read(t, smallShelf(), story.Question{Text: "What happens in chapter 2?", Scope: only("cat")})
	for _, question := range []string{"Summarise chapter 2", "recap the second chapter please", "What's chapter II about?"} {
		assert.Equal(t, first, read(t, smallShelf(), story.Question{Text: question, Scope: only("cat")}), question)
	}
}

func TestARouteOfOneStoryHasOneOrAsksWhich(t *testing.T) {
	for _, question := range []string{"Summarise it", "Who are the characters?", "Who knocks in chapter 2?"} {
		alone := read(t, titled("Home"), story.Question{Text: question})
		assert.Equal(t, only("Home"), alone.Scope, question)
		assert.Nil(t, alone.Settled, question)

		reply := read(t, smallShelf(), story.Question{Text: question, Scope: story.Scope{Genre: "horror"}}).Settled
		require.NotNil(t, reply, question)
		assert.Equal(t, story.KindHelp, reply.Kind)
		assert.Len(t, reply.Stories, 2)
	}
}

func TestAComparisonHasFromTwoToFourStories(t *testing.T) {
	named := read(t, smallShelf(), story.Question{Text: "Compare the openings of The Teapot and Happy Prince"})
	assert.Equal(t, only("pot", "prince"), named.Scope)
	assert.Equal(t, understand.PartOpening, named.Part)

	assert.Nil(t, read(t, smallShelf(), story.Question{Text: "Compare them", Scope: only("cat", "pot")}).Settled)
	assert.NotNil(t, read(t, smallShelf(), story.Question{Text: "Compare them"}).Settled)
	assert.NotNil(t, read(t, smallShelf(), story.Question{Text: "Compare them", Scope: only("cat")}).Settled)
}

func TestARowOfATableIsReadAsAQuestionOfItsStory(t *testing.T) {
	s := smallShelf()
	each := read(t, s, story.Question{Text: "For every story, summarise chapter 2", Each: true})
	require.Equal(t, story.RouteEach, each.Route)

	row, err := understand.OfOne(t.Context(), s, each, nil, s.stories[0])
	require.NoError(t, err)
	assert.Equal(t, story.RouteSummary, row.Route)
	assert.Equal(t, story.Chapters{First: 2, Last: 2}, row.Chapters)
}

func TestARowTakesNoFilterFromItsQuestion(t *testing.T) {
	s := smallShelf()
	for text, without := range map[string][]string{
		`Summarise what is like "The Teapot"`: nil,
		`In "The Black Cat", who dies?`:       nil,
		"Who dies in stories by Poe?":         nil,
		"Who wrote chapter 9?":                {"chapter"},
	} {
		row, err := understand.OfOne(t.Context(), s, understand.Intent{Text: text}, without, s.stories[0])
		require.NoError(t, err)
		assert.Nil(t, row.Settled, text)
		assert.Equal(t, only("prince"), row.Scope, text)
	}
}

func TestAComparisonKeepsToTheChaptersThatItNames(t *testing.T) {
	second := read(t, smallShelf(), asked("Compare chapter 2 of The Teapot and Happy Prince"))
	assert.Equal(t, story.RouteCompare, second.Route)
	assert.Equal(t, story.Chapters{First: 2, Last: 2}, second.Chapters)
	assert.Empty(t, second.Text)

	assert.NotNil(t, read(t, smallShelf(), asked("Compare chapter 9 of The Teapot and Happy Prince")).Settled)
}

func FuzzAnIntentKeepsToItsScope(f *testing.F) {
	for _, seed := range []string{
		"In The Black Cat, what happens in chapters 2-99999999999999999999?", `compare "The Teapot" & “Home” by Poe`, "and her? 'x' #1 <5k words",
		"every mention of É\u0301 in story 457,580", "what about the snow man", "stories longer than The Teapot by ' s", "tell me more",
	} {
		testenv.Seed(f, seed, "Who fed the black cat?")
	}
	f.Fuzz(func(t *testing.T, question, earlier string) {
		scope := only("cat", "pot", "snow")
		turns := []story.Turn{{Question: story.Question{Text: earlier}, Answer: story.Answer{Scope: only("cat"), Route: story.RoutePassages}}}
		intent, err := understand.Read(t.Context(), smallShelf(), story.Question{Text: question, Scope: scope}, turns)
		if err != nil {
			require.True(t, story.Is(err, story.CodeInvalid), err)
			return
		}
		assert.Subset(t, scope.Stories, intent.Scope.Stories)
		assert.True(t, len(intent.Scope.Stories) > 0 || intent.Scope.None)
		if intent.Settled == nil && slices.Contains([]story.Route{story.RouteSummary, story.RouteCast}, intent.Route) {
			assert.Len(t, intent.Scope.Stories, 1)
		}
	})
}

func BenchmarkReadAmongAThousandStories(b *testing.B) {
	s := smallShelf()
	for i := range 1000 {
		title := fmt.Sprintf("The %s of %s %d", s.stories[i%7].Title, s.stories[i%11].Title, i)
		s.stories = append(s.stories, story.Story{ID: title, Title: title, Genres: []string{"fantasy"}})
	}
	for b.Loop() {
		_, err := understand.Read(b.Context(), s, story.Question{Text: "In the happy prinse, why did the swallow stay?"}, nil)
		require.NoError(b, err)
	}
}
