// Package similar finds the stories that are most like another, by the vectors that the library has stored.
package similar

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

const storiesShown = 5

// Library holds the stories and their vectors.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	Passages(ctx context.Context, ids []int64) (map[int64]story.Passage, error)
	SampleVectors(ctx context.Context, storyID string, most int) ([]vector.Point, error)
}

// Answer lists the other stories in an intent's scope that are nearest to its Like, each with a reason.
func Answer(ctx context.Context, library Library, intent understand.Intent) (story.Answer, error) {
	all, err := library.Stories(ctx)
	if err != nil {
		return story.Answer{}, err
	}
	given, err := lookup.Story(all, intent.Like)
	if err != nil {
		return story.Answer{}, err
	}
	others := slices.DeleteFunc(slices.Clone(all), func(s story.Story) bool { return !inScope(s, intent.Scope) || areDrafts(s, given) })
	reply := story.Answer{Kind: story.KindNotFound, Like: given.ID, Text: fmt.Sprintf("There is no other story here to compare “%s” with.", given.Title)}
	if len(others) == 0 {
		return reply, nil
	}
	shelf, err := chart(ctx, library, all)
	if err != nil {
		return reply, err
	}
	if !shelf.has(given.ID) {
		reply.Text = fmt.Sprintf("“%s” cannot be compared yet, as none of it is both indexed and within its spoiler limit.", given.Title)
		return reply, nil
	}
	reply.Notes = unindexed(append(others, given))
	nearest := shelf.nearest(given.ID, others)
	if reply.Stories, err = explain(ctx, library, shelf, given, nearest[:min(len(nearest), storiesShown)], all); len(reply.Stories) == 0 {
		return reply, err
	}
	for _, listed := range reply.Stories {
		reply.Citations = append(reply.Citations, *listed.Passage)
	}
	reply.Kind, reply.Text = story.KindPassages, fmt.Sprintf("The story most like “%s” is “%s”.", given.Title, reply.Stories[0].Title)
	reply.Notes = append([]string{"These are the nearest in meaning, however near or far that is."}, reply.Notes...)
	return reply, err
}

func inScope(s story.Story, scope story.Scope) bool {
	return !scope.MatchesNothing() && (len(scope.Stories) == 0 || slices.Contains(scope.Stories, s.ID))
}

// areDrafts reports whether two stories are one, or may yet be made one.
func areDrafts(a, b story.Story) bool {
	return a.ID == b.ID || a.DraftOf == b.ID || b.DraftOf == a.ID || a.DraftOf != "" && a.DraftOf == b.DraftOf
}

func unindexed(stories []story.Story) []string {
	stories = slices.DeleteFunc(slices.Clone(stories), func(s story.Story) bool { return s.Unindexed == 0 })
	if len(stories) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Indexing is unfinished for %s, and only what is indexed was compared.", english.Plural(len(stories), "story", "stories"))}
}

// explain gives each of the nearest stories its passage and its reason.
func explain(ctx context.Context, library Library, shelf space, given story.Story, nearest, all []story.Story) (listed []story.Listed, err error) {
	words, err := readWords(ctx, library, append([]story.Story{given}, nearest...), all)
	if err != nil {
		return nil, err
	}
	for _, other := range nearest {
		id, err := shelf.nearestPassage(ctx, library, given.ID, other.ID)
		if err != nil {
			return nil, err
		}
		passages, err := library.Passages(ctx, []int64{id})
		if err != nil {
			return nil, err
		}
		// It is gone if the story was edited meanwhile.
		if passage, exists := passages[id]; exists {
			passage.Score = (1 + shelf.likeness(given.ID, other.ID)) / 2
			listed = append(listed, story.Listed{Story: other, Passage: &passage, Reason: reason(given, other, words.shared(given.ID, other.ID))})
		}
	}
	return listed, nil
}
