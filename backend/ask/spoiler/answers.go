package spoiler

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/story"
)

// storiesNamed is how many limits a note spells out.
const storiesNamed = 3

// Recall returns a chat's turns as a follow-up may know them. One that saw past a limit keeps only what it was about.
func (v View) Recall(turns []story.Turn) []story.Turn {
	turns, limits := slices.Clone(turns), v.limitsIn(story.Scope{})
	for i, turn := range turns {
		if a := turn.Answer; slices.ContainsFunc(limits, a.SawPast) {
			turns[i].Answer = story.Answer{Kind: a.Kind, Route: a.Route, Scope: a.Scope}
			for _, cited := range a.Citations {
				turns[i].Answer.Citations = append(turns[i].Answer.Citations, story.Passage{StoryID: cited.StoryID})
			}
		}
	}
	return turns
}

// Held returns the limits to save with an answer about a scope: those that bore on it, and all that its chat is to keep.
func (v View) Held(scope story.Scope) []story.Limit {
	stored := slices.DeleteFunc(v.limitsIn(scope), func(limit story.Limit) bool { return limit.Source == story.LimitOfChat })
	return slices.Concat(stored, v.ofChat)
}

// Notes say what was withheld of the stories in a scope, which names them by id.
func (v View) Notes(ctx context.Context, scope story.Scope) (notes []string, err error) {
	limits := slices.DeleteFunc(v.limitsIn(scope), func(limit story.Limit) bool { return limit.AtEnd })
	if len(limits) > storiesNamed {
		return []string{fmt.Sprintf("To spare you spoilers, the later parts of %d stories were left out.", len(limits))}, nil
	}
	for _, limit := range limits {
		outline, err := v.Outline(ctx, limit.StoryID)
		if story.Is(err, story.CodeUnknown) {
			continue
		}
		if err != nil {
			return nil, err
		}
		notes = append(notes, note(limit, outline))
	}
	return notes, nil
}

func note(limit story.Limit, outline story.Document) string {
	title, where := outline.Title, numbering.Told(outline).Name(limit.Chapter)
	switch {
	case limit.Source == story.LimitOfPlace && limit.End == 0:
		return fmt.Sprintf("To spare you spoilers, all of “%s” was left out, as your reading place is still at its start.", title)
	case limit.Source == story.LimitOfPlace:
		where = "your reading place"
	case limit.MidChapter:
		where = "your limit in " + where
	}
	if limit.Source == story.LimitOfChat {
		return fmt.Sprintf("As you asked, all of “%s” after %s was left out.", title, where)
	}
	return fmt.Sprintf("To spare you spoilers, all of “%s” after %s was left out.", title, where)
}

func (v View) limitsIn(scope story.Scope) []story.Limit {
	return slices.DeleteFunc(slices.SortedFunc(maps.Values(v.narrowest), byStory), func(limit story.Limit) bool {
		return scope.MatchesNothing() || len(scope.Stories) > 0 && !slices.Contains(scope.Stories, limit.StoryID)
	})
}

func byStory(a, b story.Limit) int { return cmp.Compare(a.StoryID, b.StoryID) }
