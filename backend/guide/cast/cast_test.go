package cast

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// document has a chapter for each text, headed by "Chapter Ada".
func document(chapters ...string) story.Document {
	doc := story.Document{Story: story.Story{ID: "id", Title: "A Tale"}}
	for _, text := range chapters {
		start := len(doc.Text)
		doc.Text += "Chapter Ada\n\n" + text + "\n\n"
		doc.Chapters = append(doc.Chapters, story.Chapter{Title: "Chapter Ada", Span: story.Span{Start: start, End: len(doc.Text)}})
	}
	return doc
}

func castOf(doc story.Document, untilChapter int) []story.Character {
	return Answer(doc, story.Chapters{Last: untilChapter}).Cast
}

func readFile(tb testing.TB, path string) story.Document {
	tb.Helper()
	reader := extract.NewReader()
	defer reader.Close()
	doc, err := reader.ReadOne(tb.Context(), os.DirFS(filepath.Dir(path)), filepath.Base(path))
	require.NoError(tb, err)
	return doc
}

// mentions returns the words of each character's mentions, having checked the first appearance.
func mentions(t *testing.T, doc story.Document, cast []story.Character) map[string][]string {
	t.Helper()
	byName := map[string][]string{}
	for _, c := range cast {
		require.NotContains(t, byName, c.Name)
		assert.Equal(t, c.First.Of(doc.Text), c.First.Text)
		assert.True(t, c.First.Start <= c.Mentions[0].Start && c.Mentions[0].End <= c.First.End, c.Name)
		assert.True(t, slices.IsSortedFunc(c.Mentions, func(a, b story.Span) int { return a.Start - b.Start }), c.Name)
		for _, span := range c.Mentions {
			byName[c.Name] = append(byName[c.Name], terms.OneLine(span.Of(doc.Text)))
		}
	}
	return byName
}

func TestCharactersAreToldFromEachOtherAndFromPlaces(t *testing.T) {
	for text, want := range map[string]map[string][]string{
		"Zoë Marsh lived in Leeds. On Sunday Zoë’s train left Leeds. “God help us,” said Zoë. Presently it stopped in Mill Street.": {
			"Zoë Marsh": {"Zoë Marsh", "Zoë", "Zoë"},
		},
		"“No,” said Pike, and he left. Mrs. Pike wept. Then Mr. Pike came home. “Sit,” said Mrs. Pike.": {
			"Pike": {"Pike", "Mr. Pike"}, "Mrs. Pike": {"Mrs. Pike", "Mrs. Pike"},
		},
		"The old woman met a fox by the well. “Go,” said the fox. “No,” said the old woman. The well was deep. The well was cold.": {
			"the old woman": {"old woman", "old woman"}, "the fox": {"fox", "fox"},
		},
		"The miller's daughter wept. “Why?” asked the king's daughter. The miller's daughter sighed, and the king's daughter left.": {
			"the miller's daughter": {"miller's daughter", "miller's daughter"}, "the king's daughter": {"king's daughter", "king's daughter"},
		},
		"There was a mule named Parsnip. “Hay,” said the mule. So Parsnip ate.": {"Parsnip": {"mule", "Parsnip", "mule", "Parsnip"}},
	} {
		doc := document(text)
		assert.Equal(t, want, mentions(t, doc, castOf(doc, 0)), text)
	}
}

func TestLaterChaptersChangeNothingBeforeTheLimit(t *testing.T) {
	const opening = "“Hush,” said Ada. Then Ada slept."
	doc := document(opening, "“I am Ada Quill,” said Ada Quill. “And I am Bram,” said Bram.")

	assert.Equal(t, castOf(document(opening, "It rained."), 0), castOf(doc, 1))
	assert.Equal(t, map[string][]string{"Ada": {"Ada", "Ada"}}, mentions(t, doc, castOf(doc, 1)))
	assert.Equal(t, "Ada Quill", castOf(doc, 99)[0].Name)
}

func TestAnAnswerNamesTheCastOfItsChaptersAndCitesTheirEntrances(t *testing.T) {
	doc := document("“Hush,” said Ada. Then Ada slept.", "“Up,” said Bram, and Cleo smiled. Then Bram left.", "“Boo,” said Dirk.")

	a := Answer(doc, story.Chapters{Last: 2})
	assert.Equal(t, "The main characters are Ada, Bram and Cleo.", a.Text)
	assert.Equal(t, []story.Passage{a.Cast[0].First, a.Cast[1].First}, a.Citations)
	assert.Contains(t, a.Notes[0], "up to chapter 2")
	assert.Equal(t, "The main characters are Bram and Cleo.", Answer(doc, story.Chapters{First: 2, Last: 2}).Text)

	for _, none := range []story.Answer{
		Answer(doc, story.Chapters{First: 3, Last: 2}),
		Answer(document("It rained in Leeds \xff."), story.Chapters{}),
		Answer(story.Document{}, story.Chapters{}),
	} {
		assert.Equal(t, story.KindNotFound, none.Kind)
		assert.Empty(t, none.Citations)
	}
}

func TestTheHoundHasItsPeopleAndNoneOfItsPlaces(t *testing.T) {
	doc := readFile(t, testenv.Data(t, "novels", "the-hound-of-the-baskervilles.txt"))
	cast := castOf(doc, 0)
	got := mentions(t, doc, cast)

	assert.Subset(t, got["Sherlock Holmes"], []string{"Holmes", "Mr. Holmes", "Mr. Sherlock Holmes"})
	assert.Contains(t, got["Sir Henry Baskerville"], "Sir Henry")
	assert.Contains(t, got["Sir Charles Baskerville"], "Sir Charles")
	assert.NotEmpty(t, got["Barrymore"])
	assert.NotContains(t, got["Barrymore"], "Mrs. Barrymore")
	for name, words := range got {
		assert.NotRegexp(t, "London|Baker|Devonshire|Hall|Sunday|God|Grimpen", strings.Join(words, " "), name)
	}
	assert.NotContains(t, mentions(t, doc, castOf(doc, 1)), "Sir Henry Baskerville")
}

func TestWarAndPeaceKeepsItsFamiliesApart(t *testing.T) {
	t.Parallel()
	doc := readFile(t, testenv.Data(t, "novels", "war-and-peace.txt"))
	got := mentions(t, doc, castOf(doc, 0))

	assert.NotContains(t, strings.Join(got["Pierre"], " "), "Moscow")
	assert.Contains(t, got["Prince Andrew"], "Bolkónski")
	assert.Contains(t, got["Rostóv"], "Nicholas")
	assert.NotContains(t, got["Rostóv"], "Pétya")
	assert.NotEmpty(t, got["Denísov"])
	assert.NotContains(t, got["Denísov"], "Prince Vasíli")
}

func TestEveryFairyTaleHasACast(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob(filepath.Join(testenv.Data(t, "fairytaleqa", "train", "stories"), "*.txt"))
	require.NoError(t, err)
	for _, path := range paths {
		doc := readFile(t, path)
		got := mentions(t, doc, castOf(doc, 0))
		assert.NotEmpty(t, got, path)
		if filepath.Base(path) == "happy-prince.txt" {
			assert.Contains(t, got, "the Swallow")
			assert.Contains(t, got["the Happy Prince"], "Prince")
		}
	}
}
