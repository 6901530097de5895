package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// addMisleadingNovel adds a story in which Orrin is introduced once, named often, and twice said to die.
func addMisleadingNovel(t *testing.T) {
	t.Helper()
	walks := func(from int) (text string) {
		for day := from; day < from+25; day++ {
			text += fmt.Sprintf("On day %d Orrin walked to the gate, and Orrin said that the weather would hold. Nobody at the farm had anything to add.\n\n", day)
		}
		return text
	}
	text := "# The Gate\n\n## One\n\nThe door was opened by Orrin, the beekeeper of Hallow Farm.\n\n" + walks(1) +
		"## Two\n\nEverybody said that Orrin had been killed by a bull.\n\n" + walks(30) +
		"## Three\n\n" + walks(60) + "That winter Orrin fell through the ice and drowned, and they buried him under the limes.\n"
	require.Zero(t, run("add", writeFile(t, "gate.md", text)).status)
}

func TestAQuotationIsTheStorysOwnWordsFromThePlaceThatTheQuestionNeeds(t *testing.T) {
	newHome(t)
	addMisleadingNovel(t)
	quoted := func(args ...string) story.Answer {
		answer := runJSON[story.Answer](t, 0, append([]string{"ask", "--quote"}, args...)...)[0]
		require.True(t, answer.Quoted, answer.Text)
		assert.Contains(t, answer.Citations[0].Text, answer.Text)
		assert.Empty(t, answer.Model)
		return answer
	}

	who := quoted("whos orin again")
	assert.Contains(t, who.Text, "beekeeper")
	assert.Equal(t, "Who is Orrin?", who.Understood)
	assert.Equal(t, []string{"Orrin"}, quoted("why did orrin walk to hallow farm").Named, "a farm is nobody")
	assert.Contains(t, quoted("how does orrin die").Citations[0].Text, "drowned")
	assert.Contains(t, quoted("how does orrin die", "--story", "The Gate", "--until-chapter", "2").Citations[0].Text, "bull")
}

func TestNotFoundIsDecidedWithoutTheChatModelAndIsNoDeadEnd(t *testing.T) {
	newHome(t)
	addLighthouse(t)
	ask := func(args ...string) story.Answer {
		return runJSON[story.Answer](t, 0, append([]string{"ask", "--model", testenv.ChatModel}, args...)...)[0]
	}

	silent := ask("How much did the lamp cost?")
	assert.Equal(t, story.KindNotFound, silent.Kind)
	assert.Empty(t, silent.Model)
	assert.NotEmpty(t, silent.Nearest)
	assert.True(t, silent.CanLookHarder)

	half := ask("How much did the lamp cost and what is the goat called?", "--quote")
	assert.Contains(t, half.Text, "Turnip")
	assert.Contains(t, half.Notes, "I couldn't find an answer to “How much did the lamp cost?”")

	assert.False(t, ask("How much did the lamp cost?", "--look-harder", "--quote").CanLookHarder)
	assert.Contains(t, ask("Où Naïma a-t-elle caché la clé ?").Text, "reads English")
	assert.Contains(t, strings.ToLower(ask("what is the goat called", "--look-harder").Text), "turnip")
}
