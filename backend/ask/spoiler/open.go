package spoiler

import (
	"context"
	"maps"
	"slices"

	"storyshelf/backend/story"
)

// Open returns the view for a question that follows some earlier turns. If its scope has a
// chapter limit, that must be of one story, named by id.
func Open(ctx context.Context, library Library, vectors Vectors, q story.Question, earlier []story.Turn) (View, error) {
	v := View{library: library, vectors: vectors, narrowest: map[string]story.Limit{}}
	if q.AllowSpoilers {
		earlier = nil
	} else {
		stored, err := library.Limits(ctx)
		if err != nil {
			return v, err
		}
		for _, limit := range stored {
			v.narrowest[limit.StoryID] = limit
		}
	}
	for _, limit := range askedFor(q, earlier) {
		if err := v.narrow(ctx, limit); err != nil {
			return v, err
		}
	}
	if q.ToPlace {
		return v.toPlaces(ctx)
	}
	return v, nil
}

// askedFor returns the last limit that a chat has asked for on each story. One that is known by its chapter alone has no End.
func askedFor(q story.Question, earlier []story.Turn) []story.Limit {
	latest := map[string]story.Limit{}
	byChapter := func(scope story.Scope) {
		if scope.UntilChapter > 0 && len(scope.Stories) == 1 {
			latest[scope.Stories[0]] = story.Limit{StoryID: scope.Stories[0], Source: story.LimitOfChat, Chapter: scope.UntilChapter}
		}
	}
	for _, turn := range earlier {
		if turn.Answer.Limits == nil { // saved in library format 5
			byChapter(turn.Answer.Scope)
		}
		for _, limit := range turn.Answer.Limits {
			if limit.Source == story.LimitOfChat {
				latest[limit.StoryID] = limit
			}
		}
	}
	byChapter(q.Scope)
	return slices.SortedFunc(maps.Values(latest), byStory)
}

// narrow adds a chat's limit, which can withhold more than the story's own but never less.
func (v *View) narrow(ctx context.Context, limit story.Limit) error {
	contents, err := v.library.Contents(ctx, limit.StoryID)
	if story.Is(err, story.CodeUnknown) {
		return nil // A chat outlives its stories.
	}
	if err != nil {
		return err
	}
	chapters := contents.Chapters
	if limit.End == 0 && !limit.MidChapter {
		limit.End = chapters[min(limit.Chapter, len(chapters))-1].End
	}
	limit = limit.At(limit.End, chapters)
	v.ofChat = append(v.ofChat, limit)
	if own, has := v.narrowest[limit.StoryID]; limit.End < contents.Length && (!has || limit.End < own.End) {
		v.narrowest[limit.StoryID] = limit
	}
	return nil
}
