// Package stats measures a story's prose, in time that grows in step with its length.
package stats

import (
	"math"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// How many repeated words are listed, and as many phrases.
const (
	repeatsOfStory   = 10
	repeatsOfChapter = 5
)

// Of measures some chapters of a story, together and apart. It passes over those that a spoiler limit has emptied.
func Of(doc story.Document, chapters story.Chapters) story.Stats {
	stats := story.Stats{StoryID: doc.ID, Title: doc.Title, Chapters: []story.ChapterStats{}}
	var whole counts
	prose := newProse(doc.Text)
	for i, chapter := range doc.Chapters {
		number := i + 1
		if !chapters.Has(number) || chapter.End == chapter.Start {
			continue
		}
		part := count(chapter.Of(doc.Text), chapter.Title)
		whole.add(part)
		stats.Chapters = append(stats.Chapters, story.ChapterStats{
			Chapter: number, Title: chapter.Heading(number), Partial: number == doc.CutChapter,
			Figures: part.figures(prose.read(chapter.Span), repeatsOfChapter),
		})
	}
	stats.Figures = whole.figures(*prose, repeatsOfStory)
	return stats
}

// counts are the measures that add up from chapter to chapter.
type counts struct{ words, spoken, sentences, inSentences, longest int }

func count(text, title string) counts {
	c := counts{words: terms.Count(text)}
	c.spoken = min(spokenWords(text), c.words)
	text = belowHeading(text, title)
	for _, span := range split.UncutSentences(text) {
		if sentence := span.Of(text); strings.ContainsFunc(sentence, terms.InWord) { // and so is no scene break
			words := terms.Count(sentence)
			c.add(counts{sentences: 1, inSentences: words, longest: words})
		}
	}
	return c
}

// belowHeading drops the opening paragraphs that only say a chapter's title, as they are no sentences.
func belowHeading(text, title string) string {
	titled := terms.NewSet(terms.Words(title))
	for {
		first, rest, more := strings.Cut(text, split.Paragraph)
		if !more || terms.NewSet(terms.Words(first)).ShareIn(titled) < 1 {
			return text
		}
		text = rest
	}
}

func (c *counts) add(other counts) {
	c.words += other.words
	c.spoken += other.spoken
	c.sentences += other.sentences
	c.inSentences += other.inSentences
	c.longest = max(c.longest, other.longest)
}

func (c *counts) figures(p prose, repeats int) story.Figures {
	return story.Figures{
		Words: c.words, ReadingMinutes: readingMinutes(c.words), ReadingTime: ReadingTime(c.words),
		Sentences: c.sentences, SentenceLength: ratio(c.inSentences, c.sentences), LongestSentence: c.longest,
		Dialogue:      ratio(c.spoken, c.words),
		RepeatedWords: p.repeatedWords(repeats), RepeatedPhrases: p.repeatedPhrases(repeats),
	}
}

func ratio(part, whole int) float64 {
	return math.Round(1000*float64(part)/float64(max(whole, 1))) / 1000
}
