package drift_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/library/drift"
	"storyshelf/backend/story"
)

func scene(who string) string {
	return fmt.Sprintf("Then %[1]s came up the lane to look for %[1]s’s hat.\n\n“Yes.”\n\nNobody had seen %[1]s so cross, and %[1]s went home.\n\n", who)
}

// book numbers its chapters afresh, as a writer would.
func book(chapters ...string) (doc story.Document) {
	for i, text := range chapters {
		title, start := fmt.Sprint("Chapter ", i+1), len(doc.Text)
		doc.Text += title + "\n\n" + text
		doc.Chapters = append(doc.Chapters, story.Chapter{Title: title, Span: story.Span{Start: start, End: len(doc.Text)}})
	}
	return doc
}

func TestALimitFollowsItsChapterAndNeverTakesInALaterOne(t *testing.T) {
	ada, bram, cleo, dirk := scene("Ada"), scene("Bram"), scene("Cleo"), scene("Dirk")
	before := book(ada, bram, cleo, dirk)
	for name, c := range map[string]struct {
		after story.Document
		want  int
	}{
		"unchanged":              {before, 2},
		"a chapter before":       {book(scene("Zoe"), ada, bram, cleo, dirk), 3},
		"a chapter after":        {book(ada, bram, scene("Zoe"), cleo, dirk), 2},
		"an earlier one deleted": {book(bram, cleo, dirk), 1},
		"itself deleted":         {book(ada, cleo, dirk), 1},
		"itself grown":           {book(ada, bram+scene("Zoe"), cleo, dirk), 2},
		"itself rewritten":       {book(ada, "All of this is new.\n\n", cleo, dirk), 2},
		"itself split":           {book(ada, bram[:54], bram[54:], cleo, dirk), 3},
		"the later ones deleted": {book(ada, bram), 2},
		"the later ones new":     {book(ada, bram, scene("Zoe")), 2},
		"a later one moved up":   {book(ada, dirk, bram, cleo), 1},
	} {
		assert.Equal(t, c.after.Chapters[c.want-1].End, drift.Between(before, c.after).Limit(before.Chapters[1].End), name)
	}

	joined := book(ada, bram+cleo, dirk)
	told := joined.Text[:drift.Between(before, joined).Limit(before.Chapters[1].End)]
	assert.True(t, strings.HasSuffix(strings.TrimSpace(told), "Bram went home."), told)
}

func TestWithoutItsTextALimitGoesByItsChaptersTitleOrWithholdsAll(t *testing.T) {
	before, after := book(scene("Ada"), scene("Bram"), scene("Cleo")), book("New.\n", "Newer.\n", "Newest.\n")
	before.Text = ""
	assert.Equal(t, after.Chapters[1].End, drift.Between(before, after).Limit(before.Chapters[1].End))
	after.Chapters[1].Title = "Another"
	assert.Zero(t, drift.Between(before, after).Limit(before.Chapters[1].End))
}

func TestAPlaceStaysAtItsWordsInTheMiddleOfAParagraph(t *testing.T) {
	before := book(scene("Ada"), scene("Bram"), scene("Cleo"))
	const words = "to look for Bram"
	for _, text := range []string{
		before.Text, scene("Zoe") + before.Text, strings.Replace(before.Text, scene("Ada"), "", 1),
		strings.Replace(before.Text, words, "in the pouring rain "+words, 1),
	} {
		at := drift.Between(before, story.Document{Text: text}).Place(strings.Index(before.Text, words))
		assert.Equal(t, strings.Index(text, words), at)
	}

	cut := book(scene("Ada"), scene("Cleo"))
	assert.NotContains(t, cut.Text[:drift.Between(before, cut).Place(strings.Index(before.Text, words))], "Cleo")
}
