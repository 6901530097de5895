package split_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

func TestSentencesEndWhereAReaderWouldEndThem(t *testing.T) {
	want := []string{
		`Mr. Otis met Dr. J. Watson.`,
		`"Why?" asked the ghost.`,
		`So did I.`,
		`“Go away!”`,
		`Chapter Two`,
		`Nobody came.`,
	}
	text := strings.Join(want[:4], "  ") + "\n\n" + strings.Join(want[4:], "\n\n")

	var got []string
	for _, span := range split.Sentences(text) {
		got = append(got, span.Of(text))
	}
	assert.Equal(t, want, got)
}

func TestPassagesOverlapByAboutHalf(t *testing.T) {
	text := strings.Repeat("One two three four five six seven eight nine. ", 12)
	passages := split.Passages(story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}})

	require.Len(t, passages, 3)
	assert.Len(t, strings.Fields(passages[0].Text), 54)
	assert.Len(t, strings.Fields(text[:passages[1].Start]), 27)
}

func TestPassagesCoverAnyTextInShortPiecesWithinChapters(t *testing.T) {
	piece := rapid.OneOf(
		rapid.String(),
		rapid.SampledFrom([]string{". ", "\n\n", " ", "Mr. ", "The fox ran home. ", `"Why?" `, strings.Repeat("語", 700), strings.Repeat("and so ", 150)}),
	)
	rapid.Check(t, func(t *rapid.T) {
		var doc story.Document
		for _, pieces := range rapid.SliceOfN(rapid.SliceOfN(piece, 0, 40), 1, 3).Draw(t, "chapters") {
			start := len(doc.Text)
			doc.Text += strings.Join(pieces, "")
			doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: start, End: len(doc.Text)}})
		}

		covered := 0
		for _, p := range split.Passages(doc) {
			chapter := doc.Chapters[p.Chapter-1]
			require.Equal(t, p.Of(doc.Text), p.Text)
			require.True(t, utf8.ValidString(p.Text) && p.Text != "")
			require.LessOrEqual(t, utf8.RuneCountInString(p.Text), split.MaxChars)
			require.True(t, chapter.Start <= p.Start && p.End <= chapter.End)
			require.Greater(t, p.End, covered)
			require.Empty(t, strings.TrimSpace(doc.Text[covered:max(covered, p.Start)]))
			covered = p.End
		}
		require.Empty(t, strings.TrimSpace(doc.Text[covered:]))
	})
}
