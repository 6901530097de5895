package split_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/story"
)

func diary(days int) string {
	var text strings.Builder
	for day := range days {
		fmt.Fprintf(&text, "On day %d the pilgrims crossed a ridge. They slept at inn %d.\n\n", day, day*7)
	}
	return text.String()
}

func scenesOf(text string) (texts []string) {
	doc := story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}}
	for _, scene := range split.Scenes(doc, 1000) {
		texts = append(texts, scene.Text)
	}
	return texts
}

func TestScenesHoldEveryWordOnceAndAreOfEvenSize(t *testing.T) {
	for _, text := range []string{diary(400), strings.Repeat("The same again. ", 900), strings.Repeat("on and ", 2000)} {
		scenes := scenesOf(text)
		assert.Equal(t, strings.Fields(text), strings.Fields(strings.Join(scenes, " ")))
		for _, scene := range scenes {
			assert.InDelta(t, 650, len(scene), 350)
		}
	}
}

func TestAnEditChangesOnlyTheScenesAroundIt(t *testing.T) {
	before := scenesOf(diary(400))
	for _, day := range []string{"On day 3 ", "On day 200 ", "On day 390 "} {
		after := scenesOf(strings.Replace(diary(400), day, "It rained, and went on raining for a long time.\n\n"+day, 1))
		changed := slices.DeleteFunc(after, func(scene string) bool { return slices.Contains(before, scene) })
		assert.InDelta(t, 2, len(changed), 1, day)
	}
}

func TestScenesLeaveOutMatterAndCrossNoChapter(t *testing.T) {
	doc := story.Document{Text: "Title.\n\nOne is here.\n\nTwo is here.\n\nLicence."}
	doc.Chapters = []story.Chapter{{Span: story.Span{Start: 8, End: 22}}, {Span: story.Span{Start: 22, End: 36}}}

	scenes := split.Scenes(doc, 1000)

	require.Len(t, scenes, 2)
	assert.Equal(t, []string{"One is here.", "Two is here."}, []string{scenes[0].Text, scenes[1].Text})
}
