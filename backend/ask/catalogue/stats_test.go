package catalogue_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ingest/structure"
	stored "storyshelf/backend/library"
	"storyshelf/backend/story"
)

// openMill returns a library whose story "mill" has chapters of 4, 9, 4 and 13 words.
func openMill(t *testing.T) (*stored.Library, story.Document) {
	t.Helper()
	l, err := stored.Open(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	var draft structure.Draft
	for _, chapter := range [][2]string{
		{"Fog", "Marta walked home."},
		{"Rain", "“Come back,” said Tobias. She would not come."},
		{"Snow", "It fell softly."},
		{"Zebedee", "Zebedee burned the mill, and Zebedee ran, and Zebedee was never found."},
	} {
		draft.Add(chapter[0], 1)
		draft.Add(chapter[1], 0)
	}
	doc := draft.Document("The Mill")
	doc.ID = "mill"
	_, _, err = l.Save(t.Context(), doc, nil, nil)
	require.NoError(t, err)
	return l, doc
}

func measure(t *testing.T, l *stored.Library, intent understand.Intent) story.Answer {
	t.Helper()
	view, err := spoiler.Open(t.Context(), l, nil, story.Question{}, nil)
	require.NoError(t, err)
	reply, err := catalogue.Answer(t.Context(), view, intent)
	require.NoError(t, err)
	return reply
}

func ofMill(fact understand.Fact) understand.Intent {
	return understand.Intent{Scope: story.Scope{Stories: []string{"mill"}}, Facts: understand.Facts{Ask: fact}}
}

func TestChaptersAreMeasuredAndTiesNamed(t *testing.T) {
	l, _ := openMill(t)
	for fact, want := range map[understand.Fact]string{
		understand.FactChapterLengths:  "“The Mill” has 30 words, and a chapter has 8 words on average.",
		understand.FactLongestChapter:  "The longest chapter in “The Mill” is chapter 4 (“Zebedee”), with 13 words.",
		understand.FactShortestChapter: "In “The Mill”, chapter 1 (“Fog”) and chapter 3 (“Snow”) tie for the shortest, with 4 words each.",
		understand.FactStats:           "“The Mill” has 30 words, to be read in under a minute. A sentence has 5.2 words on average, and 7% of the words are dialogue.",
	} {
		assert.Equal(t, want, measure(t, l, ofMill(fact)).Text)
	}
	var words []int
	for _, chapter := range measure(t, l, ofMill(understand.FactChapters)).Chapters {
		words = append(words, chapter.Words)
	}
	assert.Equal(t, []int{4, 9, 4, 13}, words)

	two, second := ofMill(understand.FactLongestChapter), ofMill(understand.FactStats)
	two.Facts.Most, second.Chapters = 2, story.Chapters{First: 2, Last: 2}
	assert.Equal(t, "The 2 longest chapters in “The Mill” are chapter 4 (“Zebedee”) and chapter 2 (“Rain”).", measure(t, l, two).Text)
	assert.Equal(t, 9, measure(t, l, second).Stats.Words)
}

func TestNoMeasureTellsOfWithheldChapters(t *testing.T) {
	l, doc := openMill(t)
	told := measure(t, l, ofMill(understand.FactStats))
	require.Equal(t, "Zebedee", told.Stats.RepeatedWords[0].Text)

	require.NoError(t, l.SavePosition(t.Context(), doc.ID, strings.Index(doc.Text, "It fell")))
	require.NoError(t, l.SetSpoilerLimit(t.Context(), doc.ID, story.LimitChoice{Follow: true}))
	for fact, want := range map[understand.Fact]string{
		understand.FactChapterLengths:  "Chapters 1 to 3 of “The Mill” have 14 words before the spoiler limit, and a chapter has 7 words on average.",
		understand.FactLongestChapter:  "The longest chapter in chapters 1 to 2 of “The Mill” is chapter 2 (“Rain”), with 9 words.",
		understand.FactShortestChapter: "The shortest chapter in chapters 1 to 2 of “The Mill” is chapter 1 (“Fog”), with 4 words.",
		understand.FactStats:           "Chapters 1 to 3 of “The Mill” have 14 words before the spoiler limit, to be read",
	} {
		reply := measure(t, l, ofMill(fact))
		encoded, err := json.Marshal(reply)
		require.NoError(t, err)
		assert.NotContains(t, string(encoded), "Zebedee")
		assert.Contains(t, reply.Text, want)
		assert.Contains(t, reply.Notes, "This leaves out 1 chapter past the spoiler limit.")
	}
	limits, err := l.Limits(t.Context())
	require.NoError(t, err)
	assert.True(t, told.SawPast(limits[0]), "so that a saved answer is folded")
}

func TestAMeasureOfSeveralStoriesIsAChoiceOfStory(t *testing.T) {
	l, _ := openMill(t)
	_, _, err := l.Save(t.Context(), story.Document{Text: "Hoot.", Chapters: []story.Chapter{{Span: story.Span{End: 5}}}}, nil, nil)
	require.NoError(t, err)
	reply := measure(t, l, understand.Intent{Facts: understand.Facts{Ask: understand.FactLongestChapter}})

	assert.Equal(t, story.KindHelp, reply.Kind)
	assert.Len(t, reply.Stories, 2)
}
