package numbering_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/story"
)

// headed takes an empty heading for a chapter that a limit withholds.
func headed(headings string) numbering.Numbering {
	var doc story.Document
	for title := range strings.SplitSeq(headings, "|") {
		doc.Chapters = append(doc.Chapters, story.Chapter{Title: title, Span: story.Span{End: len(title)}})
	}
	return numbering.Told(doc)
}

func TestASentenceCallsAChapterWhatItsReaderDoes(t *testing.T) {
	framed := headed("Prologue|I|II|III|Epilogue")
	assert.Equal(t, "chapter 2", framed.Name(3))
	assert.Equal(t, "“Epilogue”", framed.Name(5))
	assert.Equal(t, "chapters 1 to 3", framed.Run(2, 4))
	assert.Equal(t, "“Prologue” to chapter 2", framed.Run(1, 3))

	assert.Equal(t, "chapter 1", headed("Prologue|I||||").Name(2), "under a limit")
	assert.Equal(t, "chapters 2 to 3", headed("Fog|Rain|Snow").Run(2, 3), "with no numbers")
	assert.Equal(t, "chapter 3", headed("I|II|I|II").Name(3), "where they begin again")
}
