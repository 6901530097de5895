package export

import (
	"bytes"
	"encoding/csv"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"storyshelf/backend/story"
)

func passage(text string) story.Passage {
	return story.Passage{StoryID: "fox", Title: "The Fox", Chapter: 2, Span: story.Span{Start: 10, End: 10 + len(text)}, Text: text}
}

func TestAChatIsWrittenWithItsQuotationsAndDoubts(t *testing.T) {
	ran := passage("The fox ran.")
	chat := story.Chat{Title: "Foxes", Turns: []story.Turn{{
		AskedAt: "2026-03-01T10:00:00.000Z", Question: story.Question{Text: "What happened?"},
		Answer: story.Answer{
			Model: "small", Scope: story.Scope{UntilChapter: 2}, Truncated: true, Notes: []string{"Indexing is unfinished."},
			Citations: []story.Passage{ran},
			Sentences: []story.Claim{{Text: "He “bolted”.\n\n", Support: &ran, Misquoted: []string{"bolted"}}, {Text: "Then he"}},
		},
	}, {
		Question: story.Question{Text: "Who is there?"},
		Answer: story.Answer{
			Text: "The fox.", Citations: []story.Passage{ran}, Nearest: []story.Passage{passage("A hen sat.")},
			Cast: []story.Character{{Name: "the fox", Aliases: []string{"Reynard"}, First: ran, Mentions: make([]story.Span, 3)}},
		},
	}}}

	assert.Equal(t, `# Foxes

## What happened?

*2026-03-01 · small · no spoilers past chapter 2 in the list*

He “bolted”. **(not the story’s words: “bolted”)**

Then he **(no supporting sentence found)** … (cut off at the length limit)

**Note:** Indexing is unfinished.

> The fox ran.
>
> — The Fox, chapter 2

## Who is there?

The fox.

| Character | Also called | Mentions | First appearance |
| --- | --- | --- | --- |
| the fox | Reynard | 3 | The fox ran. — The Fox, chapter 2 |

The closest passages:

> A hen sat.
>
> — The Fox, chapter 2
`, Markdown(chat))
}

func TestStoryTextStaysTextWhereverItStands(t *testing.T) {
	tag := regexp.MustCompile(`<[^>]*>`)
	rendered := func(text string) (tags []string, words string) {
		p := story.Passage{Title: text, Text: text}
		a := story.Answer{
			Text: text, Notes: []string{text}, Nearest: []story.Passage{{Title: text, Text: text, Chapter: 1}}, Chapters: []story.ListedChapter{{Passage: p}},
			Stats:       &story.Stats{Figures: story.Figures{RepeatedWords: []story.Tally{{Text: text}}}, Chapters: []story.ChapterStats{{Title: text}, {}}},
			Occurrences: &story.Occurrences{Stories: slices.Repeat([]story.CountInStory{{Title: text}}, story.CountsSaid+1)},
			Stories:     []story.Listed{{Story: story.Story{Title: text, Author: text}, Passage: &p, Reason: text}},
			Cast:        []story.Character{{Name: text, First: p}},
			Rows:        []story.Row{{Title: text, Passage: &p, Answer: &story.Answer{Text: text}}},
		}
		chat := story.Chat{Title: text, Turns: []story.Turn{{Question: story.Question{Text: text}, Answer: a}}}
		var page bytes.Buffer
		require.NoError(t, goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(Markdown(chat)), &page))
		return tag.FindAllString(page.String(), -1), html.UnescapeString(tag.ReplaceAllString(page.String(), ""))
	}
	wantTags, wantWords := rendered("WORD")
	for _, text := range []string{
		"<b>bold</b> &amp; <!-- x -->", "![a](b.png) [c](d)", "*a* _b_ `c` ~~d~~", "a | b \\", "# a #", "> a",
		"- a", "+ a", "1. a", "12) a", "---", "===", "```", "[a]: b", "https://a.example www.a.example a@b.example",
	} {
		tags, words := rendered(text)
		assert.Equal(t, wantTags, tags, text)
		assert.Equal(t, strings.ReplaceAll(wantWords, "WORD", text), words)
	}
}

func TestATableSaysWhatWasFoundAndHoldsNoFormula(t *testing.T) {
	best, cited := passage("A hen sat."), passage("-1, \"he\" said.")
	data, err := TableCSV("@who?", []story.Row{
		{StoryID: "a", Title: "=A1", Passage: &best, Answer: &story.Answer{Text: "+2", Citations: []story.Passage{cited}}},
		{StoryID: "b", Title: "B", Answer: &story.Answer{Text: "Not there.", Kind: story.KindNotFound}},
		{StoryID: "c", Title: "C", Answer: &story.Answer{Text: "An owl.", Unsupported: true}},
		{StoryID: "d", Title: "D", Passage: &best},
	})
	require.NoError(t, err)

	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, [][]string{
		{"\ufeffstory", "answer", "status", "quotation", "chapter", "start", "end", "story_id", "question"},
		{"'=A1", "'+2", "found", "'-1, \"he\" said.", "2", "10", "24", "a", "'@who?"},
		{"B", "Not there.", "not found", "", "", "", "", "b", "'@who?"},
		{"C", "An owl.", "unsupported", "", "", "", "", "c", "'@who?"},
		{"D", "", "unanswered", "A hen sat.", "2", "10", "20", "d", "'@who?"},
	}, rows)

	_, err = TableCSV("Who?", nil)
	assert.True(t, story.Is(err, story.CodeInvalid))
}
