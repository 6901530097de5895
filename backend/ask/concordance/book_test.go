package concordance_test

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/story"
)

func document(text string) story.Document {
	doc := story.Document{Text: text, Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}}
	doc.ID = "a"
	return doc
}

func TestSomebodyIsFoundUnderAnyOfTheirNames(t *testing.T) {
	const text = `Then Laura Lyons came to Coombe. "I type," said Laura. Later she smiled, and Laura Lyons said no more.`
	book := concordance.New(document(text))

	var names []string
	for _, mention := range book.Mentions("Laura") {
		names = append(names, mention.Of(text))
	}
	assert.Equal(t, []string{"Laura Lyons", "Laura", "Laura Lyons"}, names)
	assert.Len(t, book.Mentions("Coombe"), 1)
	assert.Len(t, book.Places("smiling"), 1)
}

func TestSomebodyIsIntroducedByTheSentenceThatSaysWhoTheyAre(t *testing.T) {
	book := concordance.New(document(`Then Laura Lyons came. "I type," said Laura. Laura Lyons was the judge's daughter. Laura said no more.`))
	require.NotNil(t, book.Introduction("laura"))
	assert.Equal(t, "Laura Lyons was the judge's daughter.", book.Introduction("laura").Text)
	assert.Nil(t, book.Introduction("Gandalf"))
}

func TestTheCacheNeverGivesAnEarlierTextAndKeepsLittle(t *testing.T) {
	var cache concordance.Cache
	whole := cache.Book(document("She lived. She died."))
	assert.Same(t, whole, cache.Book(document("She lived. She died.")))

	cut := cache.Book(document("She lived."))
	assert.Empty(t, cut.Places("died"), "a spoiler limit was set")

	for n := range concordance.Compared {
		assert.Same(t, cut, cache.Book(document("She lived.")), "one question's books all stay")
		for id := range n + 1 {
			cache.Book(story.Document{Story: story.Story{ID: strconv.Itoa(id)}, Text: strings.Repeat(" ", 2<<20)})
		}
	}
	assert.NotSame(t, cut, cache.Book(document("She lived.")))
}

func TestTheMarkAfterAnEmojiIsNoWord(t *testing.T) {
	assert.Equal(t, map[string]int{"yes": 1}, maps.Collect(concordance.Books{concordance.New(document("Yes ❤️"))}.Words()))
}
