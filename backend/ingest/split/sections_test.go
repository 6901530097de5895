package split_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

func TestSectionsCoverEachChapterAndCrossNone(t *testing.T) {
	const size = 2000
	pieces := rapid.SampledFrom([]string{"Zoë ran home. ", "“Why?” she asked. ", "\n\n", strings.Repeat("猫", 300), strings.Repeat("and on ", 90)})
	rapid.Check(t, func(t *rapid.T) {
		var doc story.Document
		for range rapid.IntRange(1, 3).Draw(t, "chapters") {
			start := len(doc.Text)
			doc.Text += strings.Join(rapid.SliceOfN(pieces, 1, 60).Draw(t, "text"), "")
			doc.Chapters = append(doc.Chapters, story.Chapter{Span: story.Span{Start: start, End: len(doc.Text)}})
		}
		covered := 0
		for _, section := range split.Sections(doc, size) {
			chapter := doc.Chapters[section.Chapter-1]
			require.True(t, chapter.Start <= section.Start && section.End <= chapter.End)
			require.True(t, utf8.ValidString(section.Text))
			require.Equal(t, section.Of(doc.Text), section.Text)
			require.LessOrEqual(t, len(section.Text), size*4/3)
			require.Empty(t, strings.TrimSpace(doc.Text[covered:max(covered, section.Start)]))
			covered = section.End
		}
		require.Empty(t, strings.TrimSpace(doc.Text[covered:]))
	})
}
