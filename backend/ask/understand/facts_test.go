package understand_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

func answerTo(t *testing.T, q story.Question, earlier ...story.Turn) string {
	t.Helper()
	return turn(t, smallShelf(), q, "", earlier...).Answer.Text
}

func TestAQuestionAboutTheShelfIsAnsweredExactlyAndSaidBack(t *testing.T) {
	for question, want := range map[string]string{
		"count the shelf":                                 "You have 12 stories.",
		"how many words are on my shelf":                  "These 12 stories have 78,850 words in all",
		"which stories have I read":                       "You have 2 finished stories.",
		"what am i in the middle of":                      "You have 1 story in progress.",
		"whats on my shortlist":                           "You have 2 stories labelled “shortlist”.",
		"how many stories are not labelled to read":       "You have 11 stories not labelled “To read”.",
		"How many horror stories under 5,000 words?":      "You have 1 horror story under 5,000 words.",
		"stories over 7.5k":                               "You have 1 story over 7,500 words.",
		"Poe's longest story":                             "The longest of 2 stories by Edgar Allan Poe is “The Fall of the House of Usher”",
		"list horror or mystery stories":                  "You have 3 horror or mystery stories.",
		"list children's fantasy stories":                 "You have 1 children's fantasy story.",
		"how many westerns":                               "You have no western stories.",
		"the three longest stories":                       "Here are the 3 longest of 12 stories.",
		"Is The Black Cat a mystery?":                     "“The Black Cat” is tagged horror.",
		"is the teapot on my shortlist":                   "“The Teapot” has no labels.",
		"have i read the black cat":                       "You have finished “The Black Cat”.",
		"do i have the teapot":                            "“The Teapot” is on your shelf.",
		"Is The Black Cat longer than The Teapot?":        "The longest of 2 stories is “The Black Cat”",
		"Which stories are longer than The Black Cat?":    "You have 2 stories longer than “The Black Cat”.",
		"Anything by Oscar Wyld?":                         "None of these stories is by Oscar Wyld. Did you mean Oscar Wilde?",
		"how many stories by Poe or Dickens":              "None of these stories is by Dickens.",
		"how many stories are neither horror nor fantasy": "You have 1 story not tagged horror and not tagged fantasy.",
		"fantasy stories other than children's":           "You have 1 fantasy story not tagged children's.",
		"horror stories not by poe":                       "You have no horror stories not by Edgar Allan Poe.",
		"stories by Poe or Doyle":                         "You have 3 stories by Edgar Allan Poe or by Arthur Conan Doyle.",
		"hw many horor stories r there lol":               "You have 2 horror stories.",
		"which stories have no genre":                     "You have 7 stories with no genre.",
		"poe stories i havent read":                       "You have 1 story by Edgar Allan Poe, not finished.",
		"How many stories are under 5k but over 3k":       "You have 2 stories under 5,000 words, over 3,000 words.",
		"How many stories are 3-5k words":                 "You have 2 stories between 3,000 and 5,000 words.",
		"How many stories are 10,000+ words":              "You have 1 story of at least 10,000 words.",
		"How many stories are exactly 600 words":          "You have 1 story of exactly 600 words.",
		"How many stories are less than 5000":             "You have 10 stories under 5,000 words.",
		"How many stories are not over 900 words":         "You have 5 stories not over 900 words.",
	} {
		assert.Contains(t, answerTo(t, asked(question)), want, question)
	}
}

func TestNoCountLeavesOutACondition(t *testing.T) {
	for question, condition := range map[string]string{
		"how many stories under 10 pages":            "10 pages",
		"How many stories were written before 1900?": "before 1900",
		"how many stories are labelled urgent":       "urgent",
		"How many stories have a dragon in them?":    "a dragon",
		"longest story about a dragon":               "about a dragon",
		"how many stories did i add in march":        "march",
		"how many flibbertigibbet stories do i have": "flibbertigibbet",
	} {
		assert.Regexp(t, "I cannot answer that exactly, as I could not use “.*"+condition, answerTo(t, asked(question)), question)
	}
}

func TestWordsThatWereDeclinedCanBeLeftOutOnPurpose(t *testing.T) {
	q := asked("How many stories were written before 1900?")
	q.As = read(t, smallShelf(), q).Other.Key
	intent := read(t, smallShelf(), q)

	assert.Equal(t, "You have 12 stories.", answerTo(t, q))
	require.Len(t, intent.Notes, 1)
	assert.Contains(t, intent.Notes[0], "before 1900")

	q.As = "no such key"
	_, err := understand.Read(t.Context(), smallShelf(), q, nil)
	assert.True(t, story.Is(err, story.CodeInvalid))
}

func TestAFilterOnlyNarrowsTheScope(t *testing.T) {
	assert.Equal(t, "Your selection has 1 horror story.", answerTo(t, story.Question{Text: "How many horror stories?", Scope: only("cat", "pot")}))
}

func TestThoseAreCountedWithinTheLastList(t *testing.T) {
	earlier := turn(t, smallShelf(), asked("whats on my shortlist"), "")
	assert.Equal(t, "Those include 1 story by Arthur Conan Doyle.", answerTo(t, asked("How many of those are by Doyle?"), earlier))
	assert.Equal(t, "You have 2 stories by Edgar Allan Poe.", answerTo(t, asked("How many stories do I have by Poe?"), earlier))

	top := turn(t, smallShelf(), asked("the three longest stories"), "")
	assert.Equal(t, "Those include 2 horror stories.", answerTo(t, asked("which of them are horror"), top))
}

func TestAMentionIsLiteralUnlessItsMeaningIsAskedFor(t *testing.T) {
	for question, want := range map[string]understand.Intent{
		"how many times is rice mentioned":    {Text: "rice", Match: understand.MatchForms},
		"every mention of evening":            {Text: "evening", Match: understand.MatchForms},
		"how often is the word just used":     {Text: "just", Match: understand.MatchExact},
		`find "in the end"`:                   {Text: "in the end", Match: understand.MatchExact},
		"Everywhere the moor is described":    {Text: "the moor", Match: understand.MatchMeaning},
		"every mention of the black cat, pls": {Text: "the black cat", Match: understand.MatchForms},
	} {
		got := read(t, smallShelf(), asked(question))
		assert.Equal(t, want, understand.Intent{Text: got.Text, Match: got.Match}, question)
		assert.NotNil(t, got.Other, question)
	}
}

func TestAStoryThatOthersAreToResembleIsNoFilter(t *testing.T) {
	for _, q := range []story.Question{asked("stories like the teapot"), {Text: "anything similar?", Scope: only("pot")}} {
		got := read(t, smallShelf(), q)
		assert.Equal(t, "pot", got.Like, q.Text)
		assert.Empty(t, got.Scope.Stories, q.Text)
	}
}

func TestWhatIsSaidInPassingIsNamedAndDoesNotStopAnAnswer(t *testing.T) {
	intent := read(t, smallShelf(), asked("how many horror stories have i got, need it for the invoice"))
	require.Nil(t, intent.Settled)
	assert.Equal(t, []string{"cat", "usher"}, intent.Scope.Stories)
	assert.Equal(t, []string{"This takes no account of “need it for the invoice”."}, intent.Notes)
}

func TestAnUnknownWordIsNoLabelForItsFirstLetter(t *testing.T) {
	assert.Contains(t, answerTo(t, asked("how many tees stories do i have")), "I cannot answer that exactly")
}
