package understand_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func TestWhatCannotBeCountedAsAskedIsSaid(t *testing.T) {
	for question, want := range map[string]string{
		"how many words in chapters 1 and 3 of the hound": "one chapter, or a run",
		`how many times do "Tom" and "Nora" appear`:       "one word or phrase at a time",
		"how many unique words in the hound":              "unique",
		"which stories never mention rice":                "no account of “never”",
		"which story is least like the selfish giant":     "no account of “least”",
	} {
		intent := read(t, smallShelf(), asked(question))
		said := strings.Join(intent.Notes, " ")
		if intent.Settled != nil {
			said = intent.Settled.Text
		}
		assert.Contains(t, said, want, question)
	}
	for _, question := range []string{"how many words in chapters 1 and 2 of the hound", "how many words in chapters 1, 2 and 3 of the hound"} {
		assert.Nil(t, read(t, smallShelf(), asked(question)).Settled, question)
	}
}

func TestANamedWordIsCountedInAllItsForms(t *testing.T) {
	s := smallShelf()
	first := turn(t, s, asked("how many times is day mentioned"), "")
	assert.Equal(t, understand.MatchForms, read(t, s, first.Question).Match)

	next := read(t, s, asked("and wolf?"), first)
	assert.Equal(t, []any{story.RouteMentions, "wolf"}, []any{next.Route, next.Text})
}

func TestThoseAreNoStoriesAfterARefusal(t *testing.T) {
	s := smallShelf()
	intent := read(t, s, asked("how many words do those have"), turn(t, s, asked("how many stories are by Dickens"), ""))
	require.NotNil(t, intent.Settled)
	assert.Contains(t, intent.Settled.Text, "listed no stories")
}

func TestAnotherConditionIsNotSaidToBeAmongThose(t *testing.T) {
	s := smallShelf()
	assert.False(t, read(t, s, asked("and mystery?"), turn(t, s, asked("how many fantasy stories"), "")).Facts.OfThose)
}

func TestANumberIsNoPartOfATitle(t *testing.T) {
	intent := read(t, titled("Second Rising", "The Salt Tax", "The Slow Reply"), asked("what is the second longest story"))
	assert.Empty(t, intent.Scope.Stories)
	assert.Equal(t, 2, intent.Facts.Most)
}
