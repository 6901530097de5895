package spoiler

import (
	"context"
	"maps"
	"math"
	"slices"

	"storyshelf/backend/story"
)

// Reached returns the byte that a story has been read to. A limit is its reader's own word
// on that, and so outranks the reading place, which knows nothing of a copy on paper.
func (v View) Reached(s story.Story) int {
	if limit, limited := v.narrowest[s.ID]; limited {
		return limit.End
	}
	// A limit at the very end withholds nothing, and still says how far.
	atEnd := slices.ContainsFunc(v.ofChat, func(limit story.Limit) bool { return limit.StoryID == s.ID })
	switch {
	case atEnd || s.State == story.Finished:
		return math.MaxInt
	case s.SpoilerLimit > 0 && !s.SpoilerFollows:
		return s.SpoilerEnd
	}
	return s.Position
}

// ToPlace returns the view with a story withheld from where it has been read to.
func (v View) ToPlace(ctx context.Context, s story.Story) (View, error) {
	if _, limited := v.narrowest[s.ID]; limited {
		return v, nil
	}
	contents, err := v.library.Contents(ctx, s.ID)
	if err == nil && v.Reached(s) < contents.Length {
		v.narrowest = maps.Clone(v.narrowest)
		v.narrowest[s.ID] = story.Limit{StoryID: s.ID, Source: story.LimitOfPlace}.At(v.Reached(s), contents.Chapters)
	}
	return v, err
}

// toPlaces is ToPlace for every story that has been begun. One that has not is asked about, not read.
func (v View) toPlaces(ctx context.Context) (View, error) {
	stories, err := v.library.Stories(ctx)
	for _, s := range stories {
		if _, limited := v.narrowest[s.ID]; err == nil && !limited && s.Position > 0 && s.State != story.Finished {
			v.begun = append(v.begun, s.ID)
			if v, err = v.ToPlace(ctx, s); story.Is(err, story.CodeUnknown) {
				err = nil // It has just been removed.
			}
		}
	}
	return v, err
}

// StopsAtPlace reports whether a scope would have more of its text without the question's ToPlace.
func (v View) StopsAtPlace(scope story.Scope) bool {
	return slices.ContainsFunc(v.limitsIn(scope), func(limit story.Limit) bool { return !limit.AtEnd && slices.Contains(v.begun, limit.StoryID) })
}
