// Package spoiler is the library as far as its reader has got. Whatever answers or
// searches is given a View and no other way to the text, so it has no limit to remember.
package spoiler

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// Library holds the stories whole.
type Library interface {
	Limits(ctx context.Context) ([]story.Limit, error)
	Contents(ctx context.Context, id string) (story.Contents, error)
	Stories(ctx context.Context) ([]story.Story, error)
	Queue(ctx context.Context) (story.Queue, error)
	Title(ctx context.Context, id string) (string, error)
	Digest(ctx context.Context, id string) ([]byte, error)
	Document(ctx context.Context, id string) (story.Document, error)
	NotesOn(ctx context.Context, id string, sections []story.Passage, model string) ([]story.Note, error)
	Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error)
	SampleVectors(ctx context.Context, storyID string, end, most int) ([]vector.Point, error)
	Writes(ctx context.Context, phrase string, filter vector.Filter) (bool, error)
	SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error)
	SearchPhrases(ctx context.Context, phrases []string, filter vector.Filter, stories, each int) (lines []story.Line, total int, err error)
}

// Vectors finds the passages nearest to a vector.
type Vectors interface {
	Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error)
}

// View serves one question. Each method is the library's, less what the limits withhold.
// It embeds nothing, so that a method which the library gains does not pass through unseen.
type View struct {
	library Library
	vectors Vectors
	// narrowest holds the limit of each story that has text withheld.
	narrowest map[string]story.Limit
	ofChat    []story.Limit
	// begun names the stories that have no limit but the question's ToPlace.
	begun []string
}

// Limit returns a story's limit, which is zero if nothing of its chapters is withheld.
func (v View) Limit(id string) story.Limit {
	if limit := v.narrowest[id]; !limit.AtEnd {
		return limit
	}
	return story.Limit{}
}

// Stories lists every story, by title.
func (v View) Stories(ctx context.Context) ([]story.Story, error) { return v.library.Stories(ctx) }

// Queue counts the work that is waiting.
func (v View) Queue(ctx context.Context) (story.Queue, error) { return v.library.Queue(ctx) }

// Digest stands for as much of a story's text as may be told.
func (v View) Digest(ctx context.Context, id string) ([]byte, error) {
	digest, err := v.library.Digest(ctx, id)
	if limit, limited := v.narrowest[id]; limited {
		digest = fmt.Append(digest, limit.End)
	}
	return digest, err
}

// Document returns a story that ends at its limit. Later chapters can be counted, but have no title or text.
// It lacks the corrections to its cast that were made further on.
func (v View) Document(ctx context.Context, id string) (story.Document, error) {
	doc, err := v.library.Document(ctx, id)
	limit, limited := v.narrowest[id]
	if err != nil || !limited {
		return doc, err
	}
	end := min(limit.End, len(doc.Text))
	doc.Text = doc.Text[:end]
	doc.CastCorrections = slices.DeleteFunc(doc.CastCorrections, func(c story.CastCorrection) bool { return c.Seen > end && !limit.AtEnd })
	return withChaptersBefore(doc, end), nil
}

// Outline is a Document with only its title and chapters, which is quick to load.
func (v View) Outline(ctx context.Context, id string) (story.Document, error) {
	title, err := v.library.Title(ctx, id)
	if err != nil {
		return story.Document{}, err
	}
	contents, err := v.library.Contents(ctx, id)
	doc := story.Document{Story: story.Story{ID: id, Title: title}, Chapters: contents.Chapters}
	if limit, limited := v.narrowest[id]; limited {
		doc = withChaptersBefore(doc, limit.End)
	}
	return doc, err
}

func withChaptersBefore(doc story.Document, end int) story.Document {
	for i, chapter := range doc.Chapters {
		if chapter.Start >= end {
			chapter.Title = ""
		} else if chapter.End > end {
			doc.CutChapter = i + 1
		}
		chapter.Span = story.Span{Start: min(chapter.Start, end), End: min(chapter.End, end)}
		doc.Chapters[i] = chapter
	}
	return doc
}

// Parts splits a whole story, and returns the parts that end within its limit. So a part stays the same as the limit moves.
func (v View) Parts(ctx context.Context, id string, split func(story.Document) []story.Passage) ([]story.Passage, error) {
	doc, err := v.library.Document(ctx, id)
	return slices.DeleteFunc(split(doc), v.withholds), err
}

// NotesOn returns the notes on some Parts. A note is found by its section's text, so none is had on what is withheld.
func (v View) NotesOn(ctx context.Context, id string, sections []story.Passage, model string) ([]story.Note, error) {
	return v.library.NotesOn(ctx, id, sections, model)
}

// Passages returns those of the given passages that exist and may be told, by id.
func (v View) Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error) {
	passages, err := v.library.Passages(ctx, ids)
	maps.DeleteFunc(passages, func(_ int64, p story.Passage) bool { return v.withholds(p) })
	return passages, err
}

// SampleVectors returns at most so many of a story's vectors, evenly spread over what may be told.
func (v View) SampleVectors(ctx context.Context, id string, most int) ([]vector.Point, error) {
	end := math.MaxInt
	if limit, limited := v.narrowest[id]; limited {
		end = limit.End
	}
	return v.library.SampleVectors(ctx, id, end, most)
}

// withholds takes the whole of a passage that crosses a limit, as a search could match its later words.
func (v View) withholds(p story.Passage) bool {
	limit, limited := v.narrowest[p.StoryID]
	return limited && p.End > limit.End
}

// Writes reports whether any passage holds a phrase.
func (v View) Writes(ctx context.Context, phrase string, filter vector.Filter) (bool, error) {
	return v.library.Writes(ctx, phrase, v.within(filter))
}

// SearchWords ranks the passages that hold any of the words.
func (v View) SearchWords(ctx context.Context, words []string, filter vector.Filter, limit int) ([]vector.Hit, error) {
	return v.library.SearchWords(ctx, words, v.within(filter), limit)
}

// SearchPhrases finds the stories with a passage that holds all of the phrases.
func (v View) SearchPhrases(ctx context.Context, phrases []string, filter vector.Filter, stories, each int) ([]story.Line, int, error) {
	return v.library.SearchPhrases(ctx, phrases, v.within(filter), stories, each)
}

// Search finds the passages nearest to a vector.
func (v View) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	return v.vectors.Search(ctx, query, v.within(filter), limit)
}

func (v View) within(filter vector.Filter) vector.Filter {
	filter.Ends = make(map[string]int, len(v.narrowest))
	for id, limit := range v.narrowest {
		filter.Ends[id] = limit.End
	}
	return filter
}
