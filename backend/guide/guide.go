// Package guide has the chat model take notes on a whole story, and tells the story again from them.
package guide

import (
	"context"

	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/guide/cast"
	"storyshelf/backend/guide/notes"
	"storyshelf/backend/guide/retell"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/model"
	"storyshelf/backend/story"
)

// Guides makes and reads the guides of a library. It is safe for concurrent use.
type Guides struct {
	Library *library.Library
	Models  *model.Manager
	Jobs    *jobs.Runner
}

// Read returns as much of a guide as has been made. It runs no model.
func (g Guides) Read(ctx context.Context, request story.GuideRequest) (story.Guide, error) {
	view, found, err := g.open(ctx, request)
	if err != nil {
		return story.Guide{}, err
	}
	book, err := retell.Open(ctx, view, found.ID, g.Models.Chosen().Chat.ID)
	if err != nil {
		return story.Guide{}, err
	}
	unread := book.Unread()
	guide := story.Guide{
		StoryID: found.ID, Title: found.Title, Coverage: book.Coverage(), Ready: len(unread) == 0, SecondsLeft: g.Seconds(unread),
		SoFar: book.Before(view.Reached(found)).SoFar(), Outline: book.Outline(), Synopsis: book.Synopsis(), Pitch: book.Pitch(),
	}
	guide.Notes, err = view.Notes(ctx, story.Scope{Stories: []string{found.ID}})
	return guide, err
}

// Seconds estimates how long the notes on some sections take. It is 0 until the chat model's speed is known.
func (g Guides) Seconds(sections []story.Passage) float64 {
	if speed := g.Models.Speed(g.Models.Chosen()); speed != nil {
		return notes.Seconds(sections, *speed)
	}
	return 0
}

// Book returns a story's notes, to be told at any length.
func (g Guides) Book(ctx context.Context, request story.GuideRequest) (retell.Book, error) {
	view, found, err := g.open(ctx, request)
	if err != nil {
		return retell.Book{}, err
	}
	return retell.Open(ctx, view, found.ID, g.Models.Chosen().Chat.ID)
}

// People returns a page for each character, with what the notes so far tell of them.
func (g Guides) People(ctx context.Context, request story.GuideRequest) ([]story.Person, error) {
	view, found, err := g.open(ctx, request)
	if err != nil {
		return nil, err
	}
	doc, err := view.Document(ctx, found.ID)
	if err != nil {
		return nil, err
	}
	book, err := retell.Open(ctx, view, found.ID, g.Models.Chosen().Chat.ID)
	people := cast.People(doc)
	book.Portray(people)
	return people, err
}

// Seen returns the byte up to which a request shows its story's chapters.
func (g Guides) Seen(ctx context.Context, request story.GuideRequest) (int, error) {
	view, found, err := g.open(ctx, request)
	if err != nil {
		return 0, err
	}
	doc, err := view.Document(ctx, found.ID)
	return doc.Body().End, err
}

// Pitches returns the pitch of each story that has one yet, by id. They keep to the spoiler limits,
// and if asked, to the reading place in a story that has been begun.
func (g Guides) Pitches(ctx context.Context, toPlace bool) (map[string]string, error) {
	ids, err := g.Library.Noted(ctx)
	if err != nil {
		return nil, err
	}
	view, err := spoiler.Open(ctx, g.Library, nil, story.Question{ToPlace: toPlace}, nil)
	if err != nil {
		return nil, err
	}
	pitches, chat := map[string]string{}, g.Models.Chosen().Chat.ID
	for _, id := range ids {
		book, err := retell.Open(ctx, view, id, chat)
		if err != nil && !story.Is(err, story.CodeUnknown) {
			return nil, err
		}
		if pitch := story.Told(book.Pitch()); pitch != "" {
			pitches[id] = pitch
		}
	}
	return pitches, nil
}

// open returns the library as far as a request may see it.
func (g Guides) open(ctx context.Context, request story.GuideRequest) (view spoiler.View, found story.Story, err error) {
	if found, err = lookup.One(ctx, g.Library, request.Story); err != nil {
		return view, found, err
	}
	scope := story.Scope{Stories: []string{found.ID}, UntilChapter: request.UntilChapter}
	view, err = spoiler.Open(ctx, g.Library, nil, story.Question{Scope: scope, AllowSpoilers: request.AllowSpoilers}, nil)
	if err == nil && request.ToPlace {
		view, err = view.ToPlace(ctx, found)
	}
	return view, found, err
}
