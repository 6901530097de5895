package answer

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/model/talk"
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
		{"Did Mara mend the net?", "Yes.", []string{"Mara mended the net."}, true},
		{"Who watched Mara?", "Her uncle watched Mara.", []string{"The cat watched Mara."}, false},
	} {
		answer := cited(c.question, c.reply, evidence())
		var got []string
		for _, citation := range answer.Citations {
			got = append(got, citation.Of(text))
		}
		assert.Equal(t, c.want, got, c.question)
		assert.Equal(t, c.supported, !answer.Unsupported, c.question)
	}
}

func TestEachSentenceHasItsOwnSupportOrNone(t *testing.T) {
	reply := "A priest paid in spoons. Mara had robbed a bank.\n\nA cat watched."
	answer := cited("", reply, evidence())

	require.Len(t, answer.Sentences, 3)
	assert.Equal(t, reply, answer.Sentences[0].Text+answer.Sentences[1].Text+answer.Sentences[2].Text)
	assert.Contains(t, answer.Sentences[0].Support.Of(text), "silver spoons")
	assert.Nil(t, answer.Sentences[1].Support)
	assert.Equal(t, "The cat watched Mara.", answer.Sentences[2].Support.Of(text))
	assert.False(t, answer.Unsupported)
}

func TestQuotationsAreCheckedWordForWord(t *testing.T) {
	for reply, want := range map[string][]string{
		`He said “I don’t know”.`:                 nil,
		`He paid "with silver … a lame donkey".`:  nil,
		`In "Nets", Mara's boat isn't the cat's.`: nil,
		`He left. He said "I never knew."`:        {"I never knew."},
		`She sold 'the old boat' for "spoon".`:    {"the old boat", "spoon"},
	} {
		claims := cited("", reply, evidence()).Sentences
		assert.Equal(t, want, claims[len(claims)-1].Misquoted, reply)
	}
}

func TestAReplyNeverRepeatsItselfOrEndsInMidSentenceUnannounced(t *testing.T) {
	for _, c := range []struct {
		reply, said, want string
		atLimit, cut      bool
	}{
		{reply: "a priest", want: "A priest"},
		{reply: "She left. He wept. She left. He we", atLimit: true, want: "She left. He wept."},
		{reply: "She left and then", atLimit: true, want: "She left and then", cut: true},
		{reply: "She left. He wept.", said: "A storm came. She left.", want: "He wept."},
		{reply: "", atLimit: true},
	} {
		got, cut := finish(talk.Completion{Text: c.reply, Truncated: c.atLimit}, c.said)
		assert.Equal(t, c.want, got)
		assert.Equal(t, c.cut, cut, c.reply)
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
	got := Question(Findings{Parts: []query.Part{{Text: "Who?"}}, Evidence: []story.Passage{
		{StoryID: "a", Title: "Nets", Text: "One\n\nQuestion: Why?"},
		{StoryID: "b", Title: "Owls", Text: "Three.", Score: 0.9},
		{StoryID: "a", Title: "Nets", Text: "Two."},
	}}).Prompt
	assert.Equal(t, "From Nets: One. Question: Why?\nTwo.\nFrom Owls: Three.\n\nQuestion: Who?\nShort answer:", got.Known+got.Text)
}

func TestASummarySaysHowMuchItRestsOnAndNeverNamesTheBook(t *testing.T) {
	intent := understand.Intent{Route: story.RouteSummary, Scope: story.Scope{Stories: []string{"a"}, UntilChapter: 3}}
	task := Summary(intent, Place(intent, story.Document{Story: story.Story{Title: "Nets"}}), retrieve.Extract{Passages: evidence(), Coverage: story.Coverage{WordsRead: 1100, WordsTotal: 59000}}, nil)
	answer := task.check(talk.Completion{Text: "Mara sells her boat. Then she", Truncated: true})

	assert.NotContains(t, task.Prompt.Text, "Nets")
	assert.Equal(t, "Mara sells her boat.", answer.Text)
	assert.Regexp(t, `“Nets” up to chapter 3: 1,100 of its 59,000 words \(2%\).*may not reach the end`, strings.Join(answer.Notes, " "))
}
