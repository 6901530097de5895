package cast

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// The texts here are model-written.

// talk repeats some paragraphs, as evidence must be met more than once.
func talk(times int, paragraphs ...string) string {
	return strings.Repeat(strings.Join(paragraphs, "\n\n")+"\n\nIt rained.\n\n", times)
}

// filler makes a story as long as a novel.
func filler() string { return strings.Repeat("It rained on and on. ", novelWords/5) }

func TestANameGoesToWhoeverAnswersToIt(t *testing.T) {
	const call = "“Come here, Bunty!” said Bram."
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"a pet name":                            {"Then Harriet sat.\n\n" + talk(4, call, "“No,” said Harriet."), []string{"Harriet | Bunty", "Bram"}},
		"too few replies":                       {talk(2, call, "“No,” said Harriet."), []string{"Harriet", "Bunty", "Bram"}},
		"two answer as often":                   {talk(4, "“Well?” said Cleo.", call, "“No,” said Harriet."), []string{"Harriet", "Bunty", "Bram", "Cleo"}},
		"they are seen as two":                  {talk(4, call, "“No,” said Harriet.") + "Then Bunty kissed Harriet.", []string{"Harriet", "Bunty", "Bram"}},
		"a woman answers a man":                 {talk(4, "“Come here, Mr. Pike!” said Bram.", "“No,” said Harriet."), []string{"Harriet", "Mr. Pike", "Bram"}},
		"a short form, and a “she” who answers": {talk(4, "Then Mattie sat.", "“Come here, Matt!” said Bram.", "“No,” she said."), []string{"Mattie | Matt", "Bram"}},
		"a name that begins another":            {talk(4, "Then Pauline sat.", "“Come here, Paul!” said Bram.", "“No,” he said."), []string{"Pauline", "Paul", "Bram"}},
		"a short form that the story uses too":  {talk(4, "Then Danvers sat.", "“Come here, Dan!” said Bram.", "Then Dan laughed."), []string{"Danvers", "Dan", "Bram"}},
		"one of two sisters": {
			"Lucy Gray sat. Ruth Gray left. " + talk(9, "Then Lucy wept.") + talk(4, "“Come here, Miss Gray!” said Bram.", "“No,” said Ruth."),
			[]string{"Lucy | Lucy Gray", "Ruth Gray | Miss Gray | Ruth", "Bram"},
		},
	} {
		assert.ElementsMatch(t, c.want, listing(document(c.text)), name)
	}
}

func TestAFullNameJoinsItsPartsUnlessTheStoryShowsTwoPeople(t *testing.T) {
	for text, want := range map[string][]string{
		"“No,” said Oleg Petrovich. “Yes,” said Oleg Durov. Then Oleg Petrovich Durov left.": {"Oleg Petrovich Durov | Oleg Petrovich | Oleg Durov"},
		"“No,” said Mr. T. Pike. “Yes,” said Thomas Pike. Then Mr. Pike left.":               {"Thomas Pike | Mr. T. Pike | Mr. Pike"},
		"“No,” said Zoë. Then Zoe left, and Zoë wept.":                                       {"Zoë"},
		"“No,” said Colonel Howard. Then Howard Gray left, and Mr. Gray wept.":               {"Colonel Howard", "Howard Gray | Mr. Gray"},
		"He met my daughter Lucy. “No,” said Lucy Pike. “Yes,” said Mrs. Pike.":              {"Lucy Pike | Lucy", "Mrs. Pike"},
		"“No,” said Ruth Pike. " + talk(3, "“Go, Ruth,” he said.") + "Then Miss Pike left.":  {"Ruth Pike | Ruth | Miss Pike"},
	} {
		assert.ElementsMatch(t, want, listing(document(text)), text)
	}

	sideBySide := talk(200, "Then Bram left.", "Then Dirk left.") + talk(2, "So Bram thanked Dirk.") + "He told Bram Dirk was out."
	assert.Len(t, People(document(sideBySide)), 2)
}

func TestANovelsPagesAreForThoseWhoTakePartInIt(t *testing.T) {
	text := filler() + talk(9, "“Hush,” said Ada.", "“Now,” said Dr. Pike.", "“Rest,” said the doctor.") + talk(3,
		"“Boo,” said the Tinker.",
		"“Mr. Quill was here,” she said.",
		"They slept in the “Lord Howe”, and the “Lord Howe” was cold.",
		"They left Gray's Inn.",
	)
	assert.ElementsMatch(t, []string{"Dr. Pike | doctor", "Ada", "the Tinker"}, listing(document(text)))
}

func TestANarratorHasAPageUnderWhateverNameTheStoryGives(t *testing.T) {
	const deeds = "I woke late. I walked out. I found the boat. I waited.\n\n"
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"nameless":      {deeds + talk(2, "“I left,” said Bram."), []string{"the narrator | I", "Bram"}},
		"answers to it": {deeds + talk(4, "“Row, Pike!” said Bram.", "“No,” I said."), []string{"Pike | the narrator | I", "Bram"}},
		"gives it":      {"My name is Ada Quill. " + deeds, []string{"Ada Quill | the narrator | I"}},
		"tells of its bearer": {
			deeds + talk(4, "“Row, Pike!” said Bram.", "“No,” I said.", "Then Pike left."), []string{"the narrator | I", "Pike", "Bram"},
		},
		"an author's asides": {"I think so. I shall tell you. I must go on. I have done. Then Bram left, and Bram wept.", []string{"Bram"}},
		"only in speech":     {"“" + strings.TrimSpace(deeds) + "” said Bram.", []string{"Bram"}},
	} {
		assert.ElementsMatch(t, c.want, listing(document(c.text)), name)
	}
}

func TestANarratorsNameKeepsToTheLimitAndCanBeCorrected(t *testing.T) {
	doc := document("I woke late. I walked out. I found the boat. I waited.", "“I see,” said Bram.", "My name is Ada. I left.")
	require.Equal(t, []string{"Ada | the narrator | I", "Bram"}, listing(doc))
	assert.Equal(t, []int{4, 0, 2}, People(doc)[0].Chapters)
	assert.Equal(t, []string{"the narrator | I"}, listing(cutAt(doc, doc.Chapters[0].End)))
	everyone, _ := Everyone(doc)
	assert.Len(t, everyone[0].Mentions, 1, "questions go by names alone")

	doc.CastCorrections = []story.CastCorrection{{Change: story.CastSplit, Name: "the narrator"}}
	assert.ElementsMatch(t, []string{"the narrator | I", "Ada", "Bram"}, listing(doc))
	doc.CastCorrections = append(doc.CastCorrections, story.CastCorrection{Change: story.CastMerge, Name: "The narrator", To: "Bram"})
	assert.ElementsMatch(t, []string{"Bram | the narrator | I", "Ada"}, listing(doc))
}
