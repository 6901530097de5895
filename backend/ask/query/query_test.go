package query_test

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/story"
)

const tale = `At dusk came Schwartz Carl, the watchman, and with him Lady Coxon and old Hearn. "Where is the brass key?" asked Lady Coxon.
"In the monastery," said Schwartz Carl, "where a lady, a grey lady, left it with Theodora." His tempered sword lay by her father, who is asleep. So Theodora sold the boat to Natásha.`

type dictionary []string

func (d dictionary) Knows(word string) bool  { return slices.Contains(d, word) }
func (d dictionary) Words() iter.Seq[string] { return slices.Values(d) }

func read(question string) query.Query {
	book := concordance.New(story.Document{Text: tale, Chapters: []story.Chapter{{Span: story.Span{End: len(tale)}}}})
	return query.Read(question, concordance.Books{book}, dictionary(strings.Fields("karl hears married happens survive what does live which again remind")))
}

func TestSlipsAreMendedAgainstTheBook(t *testing.T) {
	for typed, want := range map[string]string{
		"who is swartz karl":      "Who is Schwartz Carl?",
		"wher is the monastry":    "Where is the monastery?",
		"whats the brsas key":     "What is the brass key?",
		"who is theadoras fahter": "Who is Theodora's father?",
		"who is maried to coxen":  "Who is married to Coxon?",
	} {
		q := read(typed)
		assert.Equal(t, want, q.Text)
		assert.True(t, q.Reworded, typed)
	}
}

func TestRealWordsAreLeftAloneAndNamesGetTheirCapitals(t *testing.T) {
	for typed, want := range map[string]string{
		"who hears lady coxon":      "Who hears Lady Coxon?",
		"who tampered with the key": "Who tampered with the key?",
		"WHERE IS THEODORAS BOAT":   "Where is Theodora's boat?",
		"whos been with natasha":    "Who's been with Natásha?",
		"is he a hearm":             "Is he a hearm?",
		"why didnt a lady pay":      "Why didn't a lady pay?",
	} {
		q := read(typed)
		assert.Equal(t, want, q.Text)
		assert.False(t, q.Reworded, typed)
	}
}

func TestTheNarratorIsSomebodyOnceTheStoryNamesThem(t *testing.T) {
	const deeds = "I woke late. I walked out. I found the boat. I waited."
	for text, want := range map[string]query.Kind{"My name is Ada Quill. " + deeds: query.Who, deeds: query.Fact} {
		book := concordance.New(story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}})
		part := query.Read("who is the narrator", concordance.Books{book}, dictionary{"narrator"}).Parts[0]
		assert.Equal(t, want, part.Kind, text)
		assert.Equal(t, book.Mentions("Ada"), book.Mentions(part.Subject), text)
	}
}

func TestEachWordingHasItsKind(t *testing.T) {
	for kind, wordings := range map[query.Kind][]string{
		query.Who:     {"whos hearn again", "remind me who lady coxon is", "hearn who is he", "which one is theodora?"},
		query.Fate:    {"what happens to hearn", "how does theodora end up", "what happens to the watchman in the end"},
		query.YesOrNo: {"does hearn survive", "Is the key brass?"},
		query.Reason:  {"why did theodora sell the boat", "how come hearn left"},
		query.Picture: {"describe hearn", "what is theodora like"},
		query.Fact:    {"who is theodoras father", "what happens to hearn at dusk", "is the key brass or iron", "whodunnit"},
	} {
		for _, wording := range wordings {
			assert.Equal(t, kind, read(wording).Parts[0].Kind, wording)
		}
	}
}

func TestAQuestionSaysWhereItsAnswerLies(t *testing.T) {
	assert.True(t, read("whodunnit").Parts[0].OfEnd)
	assert.True(t, read("does hearn die").Parts[0].OfDeath)
	assert.False(t, read("does hearn survive").Parts[0].OfDeath)
	assert.True(t, read("how old is hearn").Parts[0].OfDetail)

	part := read("why did theodora sell hearns boat").Parts[0]
	assert.Equal(t, "sell Hearn's boat", part.Deed)
	assert.Equal(t, "Why did someone sell the boat?", part.Event())
}

func TestTwoQuestionsInOneAreTakenApart(t *testing.T) {
	parts := read("who is theodoras father and where does he live").Parts
	require.Len(t, parts, 2)
	assert.Equal(t, "Where does Theodora's father live?", parts[1].Search)

	assert.Equal(t, "Who sold the boat? When?", read("who sold the boat? when").Parts[1].Search)
	for _, one := range []string{"where are hearn and theodora", "what did hearn see and did not tell", "who is hearn? thanks", `why say "Who? Why not"`} {
		assert.Len(t, read(one).Parts, 1, one)
	}
}

func TestAnotherLanguageIsKnownForOne(t *testing.T) {
	for _, question := range []string{"Qui est Theodora ?", "Was ist mit Hearn passiert?", "¿Quién vendió el barco?", "Кто такая Теодора?", "谁卖了船"} {
		assert.True(t, read(question).Foreign, question)
	}
	for _, question := range []string{"hearn", "brass key", "wher is teh monastry", "who tampered w/ it", "name the bad guy", "Describe Mary Jane"} {
		assert.False(t, read(question).Foreign, question)
	}
}
