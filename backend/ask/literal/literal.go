// Package literal counts the places where a word or a phrase stands. It reads the text itself,
// as the library's index stems words, cuts them at apostrophes, and holds most sentences twice.
package literal

import (
	"context"
	"iter"
	"slices"

	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Library holds the stories.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	Queue(ctx context.Context) (story.Queue, error)
}

// Answer replies to an intent on the mentions route. place names where it looks, to follow "in".
func Answer(ctx context.Context, library Library, intent understand.Intent, place string) (story.Answer, error) {
	p, hasWords := newPattern(intent.Text, intent.Match == understand.MatchExact)
	if !hasWords {
		return story.Answer{Kind: story.KindHelp, Text: "Which word or phrase? Put it in quotation marks."}, nil
	}
	stories, err := lookup.List(ctx, library, intent.Scope)
	if err != nil {
		return story.Answer{}, err
	}
	queue, err := library.Queue(ctx)
	if err != nil {
		return story.Answer{}, err
	}
	s := search{library: library, stories: stories, chapters: intent.Chapters.Until(intent.Scope.UntilChapter)}
	found, err := s.count(ctx, p)
	if err != nil {
		return story.Answer{}, err
	}
	reply := found.answer(p, place, len(intent.Scope.Stories) == 1)
	if found.Total == 0 {
		near, err := s.nearest(ctx, p)
		if err != nil {
			return story.Answer{}, err
		}
		near.offer(&reply)
	} else {
		reply.Notes = slices.Concat(reply.Notes, found.loose.leftOut(), found.forms.doubts(p))
	}
	if queue.Files > 0 && len(intent.Scope.Stories) != 1 {
		reply.Notes = append(reply.Notes, catalogue.LeftOut(queue))
	}
	return reply, nil
}

// search is the text that a question may look in.
type search struct {
	library  Library
	stories  []story.Story
	chapters story.Chapters
}

// each visits the hits in story order.
func (s search) each(ctx context.Context, hits func(text string) iter.Seq[hit], visit func(*chapter, hit)) error {
	for _, listed := range s.stories {
		doc, err := s.library.Document(ctx, listed.ID)
		if story.Is(err, story.CodeUnknown) {
			continue // removed meanwhile
		}
		if err != nil {
			return err
		}
		for part := range doc.Parts() {
			if !s.chapters.Has(part.Number) {
				continue
			}
			c := &chapter{Passage: doc.Passage(part, part.Span)}
			for found := range hits(c.Text) {
				visit(c, found)
			}
		}
	}
	return nil
}

// findings are all the places that count, and the sentences of the first of them.
type findings struct {
	story.Occurrences
	forms, loose forms
	sentences    []story.Passage
	quoted       int // the occurrences in those sentences
}

func (s search) count(ctx context.Context, p pattern) (findings, error) {
	f := findings{Occurrences: story.Occurrences{Stories: []story.CountInStory{}}, forms: forms{}, loose: forms{}}
	err := s.each(ctx, p.hits, func(c *chapter, found hit) {
		if found.loose {
			f.loose.add(c, found)
			return
		}
		if len(f.Stories) == 0 || f.Stories[len(f.Stories)-1].StoryID != c.StoryID {
			f.Stories = append(f.Stories, story.CountInStory{StoryID: c.StoryID, Title: c.Title})
		}
		if f.quoted == f.Total {
			f.quote(c.sentence(found.Span))
		}
		f.Total++
		f.Stories[len(f.Stories)-1].Count++
		f.forms.add(c, found)
	})
	slices.SortStableFunc(f.Stories, func(a, b story.CountInStory) int { return b.Count - a.Count })
	f.Forms = f.forms.tallies()
	return f, err
}

func (f *findings) quote(sentence story.Passage) {
	switch count := len(f.sentences); {
	case count > 0 && f.sentences[count-1] == sentence:
	case count < story.MentionsShown:
		f.sentences = append(f.sentences, sentence)
	default:
		return
	}
	f.quoted++
}

// nearest returns the spelling that is fewest slips from a pattern's, and of those the commonest. It is nil if none is near.
func (s search) nearest(ctx context.Context, p pattern) (best *form, err error) {
	near := forms{}
	err = s.each(ctx, p.nearHits, func(c *chapter, found hit) {
		if spelling := near.add(c, found); spelling.Count == 1 {
			spelling.first = c.sentence(found.Span)
		}
	})
	const mostSlips = 3
	fewest := mostSlips + 2
	for _, spelling := range near.commonestFirst() {
		if slips := terms.Slips(terms.Unaccented(spelling.Text), terms.Unaccented(p.said), mostSlips); slips < fewest {
			best, fewest = spelling, slips
		}
	}
	return best, err
}
