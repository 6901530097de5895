package eval

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// nth returns the passage at an occurrence of words in text, counting from 0.
func nth(text, words string, n int) story.Passage {
	start := len(strings.Join(strings.Split(text, words)[:n+1], words))
	return story.Passage{Span: story.Span{Start: start, End: start + len(words)}, Text: words}
}

func goldAt(source, stored string, passages ...story.Passage) Gold {
	var ranges [][2]int
	for _, p := range passages {
		ranges = append(ranges, [2]int{p.Start, p.End})
	}
	return align(source, stored).gold(story.Document{Text: stored}, ranges)
}

func TestARepeatedSentenceIsCreditedOnlyInItsOwnPlace(t *testing.T) {
	const refrain = "The bell rang"
	for source, stored := range map[string]string{
		"# The bell rang\r\n\r\nThe bell rang. Zoë *ran*\r\nhome. The bell rang. The bell rang.\r\n\r\nThe bell rang: a licence.": "The bell rang. Zoë ran home. The bell rang. The bell rang.",
		"# The bell rang\n\nThe bell rang. Go, go. The bell rang.\nThe bell rang. Hush.":                                          "The bell rang. Go, go. The bell rang. The bell rang. Hush.",
	} {
		assert.Empty(t, goldAt(source, stored, nth(source, refrain, 0)), "the title is not in the stored text")
		for place := range 3 {
			gold := goldAt(source, stored, nth(source, refrain, place+1))
			for cited := range 3 {
				assert.Equal(t, place == cited, gold.Overlaps(nth(stored, refrain, cited)), "%d, %d in %q", place, cited, stored)
			}
		}
	}
}

func TestATextWithNoRareWordIsStillAligned(t *testing.T) {
	assert.Len(t, align("No,\nno. No, no.", "No, no. No, no."), 4)
}

func TestACitationIsInsideOnlyIfAllItsWordsAre(t *testing.T) {
	const text = "“Run,” she said. He ran. It rained."
	gold := goldAt(text, text, nth(text, "Run,” she said", 0), nth(text, "He ran", 0))

	assert.True(t, gold.Holds(nth(text, "“Run,” she said. He ran.", 0)))
	straddling := nth(text, "He ran. It rained.", 0)
	assert.False(t, gold.Holds(straddling))
	assert.True(t, gold.Overlaps(straddling))
	straddling.StoryID = "another"
	assert.False(t, gold.Overlaps(straddling))
}

func TestEvidenceKeepsItsWordsThroughAHardWrappedNovel(t *testing.T) {
	const name = "the-hound-of-the-baskervilles.txt"
	doc, err := extract.NewReader().ReadOne(t.Context(), os.DirFS(testenv.Data(t, "novels")), name)
	require.NoError(t, err)
	source, err := os.ReadFile(testenv.Data(t, "novels", name))
	require.NoError(t, err)

	aligned := align(string(source), doc.Text)

	require.Len(t, aligned, len(terms.Words(doc.Text)))
	for i := 0; i+20 < len(aligned); i += 500 {
		wanted := story.Span{Start: aligned[i].source.Start, End: aligned[i+20].source.End}
		gold := aligned.gold(doc, [][2]int{{wanted.Start, wanted.End}})
		assert.Equal(t, terms.Words(wanted.Of(string(source))), terms.Words(gold[0].Text))
	}
}
