package structure_test

import (
	"strings"

	"storyshelf/backend/ingest/structure"
	"storyshelf/backend/story"
)

// scene is long enough to be taken for nothing but story.
const scene = "The miller had three daughters, and the youngest of them sang at her work all day long."

// read makes a story of paragraphs, in which each leading # is a level of heading. It is called A if it has no title.
func read(text string) story.Document {
	var draft structure.Draft
	for block := range strings.SplitSeq(text, "\n\n") {
		words := strings.TrimLeft(block, "#")
		draft.Add(words, len(block)-len(words))
	}
	return draft.Document("A")
}

// typed writes out a story in which | is a blank line and ~ a scene.
func typed(short string) string { return strings.NewReplacer("|", "\n\n", "~", scene).Replace(short) }

func paragraphs(texts ...string) string { return strings.Join(texts, "\n\n") }

func chapterTitles(doc story.Document) []string {
	var titles []string
	for _, chapter := range doc.Chapters {
		titles = append(titles, chapter.Title)
	}
	return titles
}
