package cast

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// cutAt does to a story what a spoiler limit does.
func cutAt(doc story.Document, end int) story.Document {
	doc.Text, doc.Chapters = doc.Text[:end], slices.Clone(doc.Chapters)
	for i, chapter := range doc.Chapters {
		doc.Chapters[i].Span = story.Span{Start: min(chapter.Start, end), End: min(chapter.End, end)}
	}
	return doc
}

// listing has each person's name and aliases, and a mark on the hidden.
func listing(doc story.Document) (lines []string) {
	for _, p := range People(doc) {
		line := strings.Join(append([]string{p.Name}, p.Aliases...), " | ")
		if p.Hidden {
			line += " (hidden)"
		}
		lines = append(lines, line)
	}
	return lines
}

func TestAPageSaysWhoSomebodyIsAndWhereAndWithWhom(t *testing.T) {
	doc := document("“Hush,” said Ada. Ada was the miller's\nsister. Then Bram smiled.", "It rained.", "“Up,” said Bram, and Ada left.")
	people := People(doc)

	require.Len(t, people, 2)
	ada := people[0]
	assert.Equal(t, "“Ada was the miller's sister.”", ada.Who.Text)
	assert.Equal(t, ada.Who.Support.Text, ada.Who.Support.Of(doc.Text))
	assert.Equal(t, "“Hush,” said Ada.", ada.First.Text)
	assert.Equal(t, []int{2, 0, 1}, ada.Chapters)
	assert.Equal(t, []story.Companion{{Name: "Bram", Scenes: 2}}, ada.With)
	assert.Nil(t, people[1].Who)
	assert.Empty(t, People(story.Document{}))
	assert.Empty(t, People(cutAt(doc, 0)))
}

func TestOnlyASentenceThatSaysWhoSomebodyIsIsQuoted(t *testing.T) {
	for sentence, says := range map[string]bool{
		"Ada, a retired judge, sat down.":           true,
		"He wrote to his sister Ada.":               true,
		"The landlady, Ada, met him.":               true,
		"There lived a teacher named Ada.":          true,
		"Was it true that Ada was a thief?":         false,
		"With the skill of a general Ada sat down.": false,
		"When he saw Ada, the judge smiled.":        false,
		"Ada's brother was a thief.":                false,
	} {
		people := People(document(sentence + " “Hush,” said Ada."))
		require.Equal(t, "Ada", people[0].Name, sentence)
		assert.Equal(t, says, people[0].Who != nil, sentence)
	}
}

func TestWhatTheStoryTellsOfSomebodyOutweighsWhatIsSaidOfThem(t *testing.T) {
	people := People(document("“Ada is a thief.” Ada was a judge. “Hush,” said Ada."))
	assert.Equal(t, "“Ada was a judge.”", people[0].Who.Text)
}

func TestALimitHidesLaterWordsAndThatTwoNamesAreOnePerson(t *testing.T) {
	const opening = "“Hush,” said Ada. Then Ada slept. “Boo,” said Quill. Then Quill left."
	doc := document(opening, "Ada Quill was the zebrafish keeper. “It was I,” said Ada Quill. “Oh,” said Zanzibar.")
	assert.Contains(t, listing(doc), "Ada Quill | Ada | Quill")

	early := cutAt(doc, doc.Chapters[0].End)
	assert.Equal(t, []string{"Ada", "Quill"}, listing(early))
	pages, err := json.Marshal(People(early))
	require.NoError(t, err)
	assert.NotRegexp(t, "zebrafish|Zanzibar|Ada Quill", string(pages))
	assert.Len(t, People(early)[0].Chapters, 1)
	assert.Equal(t, []string{"Ada"}, listing(cutAt(doc, strings.Index(doc.Text, "“Boo"))), "in the middle of a chapter")
}

func TestNamesAreJoinedOnlyWhereOnePersonCouldBearThem(t *testing.T) {
	for text, want := range map[string][]string{
		"“No,” said Odo. Then Abbot Odo and little Odo walked on. “Yes,” said Odo. “Hush,” said Abbot Odo.": {"Odo", "Abbot Odo"},
		"“No,” said Peggy. Margaret Gray smiled. Peggy Gray left. “Go,” said Miss Gray. “Stay,” said Mrs. Gray, and Mrs. Gray wept.": {
			"Peggy Gray | Peggy | Margaret Gray | Miss Gray", "Mrs. Gray",
		},
		"“No,” said Lucy Pike. Mrs. Pike sighed when Lucy came in. “Late,” said Mrs. Pike, and Lucy wept.": {"Lucy Pike | Lucy", "Mrs. Pike"},
		"“No,” said Frank Pike. “Yes,” said Mrs. Pike. Mrs. Pike left, and Mr. Pike wept.":                 {"Frank Pike | Mr. Pike", "Mrs. Pike"},
		"“No,” said John Pike. “Yes,” said Mrs. John Pike. Mrs. Pike left, and John wept.":                 {"John Pike | John", "Mrs. John Pike | Mrs. Pike"},
		"Castle Dour stood high. Dour's gate was shut, and Dour loomed. “Open,” said Ada. Then Ada left.":  {"Ada"},
	} {
		assert.ElementsMatch(t, want, listing(document(text)), text)
	}
}

func TestTheHoundsOpeningHasNobodyCalledTheMan(t *testing.T) {
	doc := readFile(t, testenv.Data(t, "novels", "the-hound-of-the-baskervilles.txt"))
	for _, chapter := range doc.Chapters[:4] {
		for _, line := range listing(cutAt(doc, chapter.End)) {
			assert.NotRegexp(t, `^the (\w+ )?(man|gentleman|fellow)\b`, line, chapter.Title)
		}
	}
}

func TestCorrectionsAreMadeInOrderAndEachCanBeTakenBack(t *testing.T) {
	doc := document("“Hush,” said Ada Quill. Ada slept, and Ada woke. “Boo,” said Bram. Bram left. “Oh,” said the fox. The fox sighed.")
	found := []string{"Ada Quill | Ada", "Bram", "the fox"}
	require.Equal(t, found, listing(doc))
	rename := story.CastCorrection{Change: story.CastRename, Name: "BRAM", To: "the boy"}
	undoRename := rename
	undoRename.Undo = true

	for _, step := range []struct {
		story.CastCorrection
		want []string
	}{
		{rename, []string{"Ada Quill | Ada", "the boy | Bram", "the fox"}},
		{story.CastCorrection{Change: story.CastMerge, Name: "the fox", To: "the boy"}, []string{"the boy | Bram | fox", "Ada Quill | Ada"}},
		{undoRename, []string{"Bram | fox", "Ada Quill | Ada"}},
		{story.CastCorrection{Change: story.CastSplit, Name: "ada quill"}, []string{"Bram | fox", "Ada", "Ada Quill"}},
		{story.CastCorrection{Change: story.CastUndo}, []string{"Bram | fox", "Ada Quill | Ada"}},
		{story.CastCorrection{Change: story.CastMerge, Name: "Ada", To: "Somebody Later"}, []string{"Bram | fox", "Ada Quill | Ada"}},
		{story.CastCorrection{Change: story.CastHide, Name: "Ada"}, []string{"Bram | fox", "Ada Quill | Ada (hidden)"}},
		{story.CastCorrection{Change: story.CastShow, Name: "Ada Quill"}, []string{"Bram | fox", "Ada Quill | Ada"}},
		{story.CastCorrection{Change: story.CastReset}, found},
	} {
		var err error
		doc.CastCorrections, err = step.After(doc.CastCorrections)
		require.NoError(t, err)
		require.Equal(t, step.want, listing(doc), step.CastCorrection)
	}

	doc.CastCorrections = []story.CastCorrection{rename, {Change: story.CastHide, Name: "Ada"}}
	assert.Equal(t, "The main characters are the boy and the fox.", Answer(doc, story.Chapters{}).Text)
	everyone, _ := Everyone(doc)
	assert.Len(t, everyone, 2)
	boy := People(doc)[1]
	assert.Equal(t, []story.CastCorrection{rename}, boy.Corrections)
	assert.Equal(t, []story.Companion{{Name: "the fox", Scenes: 1}}, boy.With)

	for _, wrong := range []story.CastCorrection{
		{},
		undoRename,
		{Change: story.CastUndo},
		{Change: story.CastHide, Name: " "},
		{Change: story.CastMerge, Name: "Ada", To: "ada"},
		{Change: story.CastRename, Name: "Ada", To: strings.Repeat("a", 101)},
	} {
		_, err := wrong.After(nil)
		assert.True(t, story.Is(err, story.CodeInvalid), wrong)
	}
}

func TestATypedCorrectionIsSettledAgainstThePeopleShown(t *testing.T) {
	people := []story.Person{
		{Character: story.Character{Name: "Ada Quill", Aliases: []string{"Ada"}}},
		{Character: story.Character{Name: "Mrs. Quill"}},
		{Character: story.Character{Name: "Zoë Marsh"}},
	}
	settled, err := Settle(people, story.CastCorrection{Change: story.CastMerge, Name: "zoe", To: "ADA"})
	require.NoError(t, err)
	assert.Equal(t, story.CastCorrection{Change: story.CastMerge, Name: "Zoë Marsh", To: "Ada"}, settled)

	for c, want := range map[story.CastCorrection]string{
		{Change: story.CastHide, Name: "Bram"}:                   "No character goes by “Bram”",
		{Change: story.CastHide, Name: "Quill"}:                  "may be Ada Quill or Mrs. Quill",
		{Change: story.CastMerge, Name: "Ada", To: "Ada Quill"}:  "one character already",
		{Change: story.CastMerge, Name: "Ada", To: "Bram"}:       "No character goes by “Bram”",
		{Change: story.CastRename, Name: "Zoë", To: "mrs quill"}: "merge the two",
		{Change: story.CastSplit, Name: "Mrs. Quill"}:            "nothing to split off",
	} {
		_, err := Settle(people, c)
		assert.ErrorContains(t, err, want)
	}
}
