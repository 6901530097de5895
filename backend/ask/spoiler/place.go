package spoiler

import (
	"context"
	"maps"
	"math"

	"storyshelf/backend/story"
)

// Reached returns the byte that a story has been read to. A limit is its reader's own word
// on that, and so outranks the reading place, which knows nothing of a copy on paper.
func (v View) Reached(s story.Story) int {
	switch limit, limited := v.narrowest[s.ID]; {
	case limited:
		return limit.End
	case s.State == story.Finished:
		return math.MaxInt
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
		v.narrowest[s.ID] = story.Limit{StoryID: s.ID, Source: story.LimitOfPlace}.At(s.Position, contents.Chapters)
	}
	return v, err
}
