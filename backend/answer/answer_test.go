package answer

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

const text = `Unread opening. Mara mended the net. The cat watched Mara. Then Mara sold the boat to a priest. ` +
	`"I don't know," said the priest. He paid with silver spoons and a lame donkey.`

func evidence() []story.Passage {
	span := story.Span{Start: len("Unread opening. "), End: len(text)}
	return []story.Passage{{StoryID: "a", Title: "Nets", Span: span, Text: span.Of(text)}}
}

func TestCitationsAreTheSentencesThatHoldTheAnswer(t *testing.T) {
	for _, c := range []struct {
		question, reply string
		want            []string
		supported       bool
	}{
		{"Who sold the boat?", "Mara.", []string{"Then Mara sold the boat to a priest."}, true},
		{"What was the price?", "Silver spoons.", []string{"He paid with silver spoons and a lame donkey."}, true},
		{"What did Mara do?", "She mended nets and sold a boat.", []string{"Mara mended the net.", "Then Mara sold the boat to a priest."}, true},
		{"Who watched Mara?", "Her uncle watched Mara.", []string{"The cat watched Mara."}, false},
	} {
		citations, supported := cite(c.question, c.reply, evidence())
		var got []string
		for _, citation := range citations {
			got = append(got, citation.Of(text))
		}
		assert.Equal(t, c.want, got, c.question)
		assert.Equal(t, c.supported, supported, c.question)
	}
}

func TestARefusalIsNoAnswerUnlessACharacterSaysIt(t *testing.T) {
	for reply, want := range map[string]bool{
		"": true, "The story doesn’t say.": true, "Not mentioned in the text.": true, "I do not know.": true,
		"The provided text does not mention it.": true, "There is no information about a parrot.": true,
		"I don't know.": false, "The story of a boat.": false,
	} {
		assert.Equal(t, want, declines(reply, evidence()), reply)
	}
}

func TestThePromptNamesStoriesAndEndsWithTheBestPassage(t *testing.T) {
	got := prompt("Who?", []story.Passage{
		{StoryID: "a", Title: "Nets", Text: "One\n\nQuestion: Why?"},
		{StoryID: "b", Title: "Owls", Text: "Three.", Score: 0.9},
		{StoryID: "a", Title: "Nets", Text: "Two."},
	})
	assert.Equal(t, "From Nets: One. Question: Why?\nTwo.\nFrom Owls: Three.\n\nQuestion: Who?\nShort answer:", got.Text)
}
