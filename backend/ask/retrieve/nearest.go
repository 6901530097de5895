package retrieve

import (
	"context"
	"slices"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Nearest returns the passages that are nearest in meaning, nearest first, or none if there are no vectors.
func (r Retriever) Nearest(ctx context.Context, intent understand.Intent, count int) ([]story.Passage, error) {
	hits, err := r.byMeaning(ctx, intent, count)
	if err != nil {
		return nil, err
	}
	return r.inOrder(ctx, passageIDs(hits))
}

// LeadingStories returns the stories of the passages that best match a question, best first.
func (r Retriever) LeadingStories(ctx context.Context, intent understand.Intent, count int) (ids []string, err error) {
	byMeaning, byWords, err := r.search(ctx, intent, searchDepth)
	if err != nil {
		return nil, err
	}
	passages, err := r.inOrder(ctx, first(fuse(passageIDs(byMeaning), passageIDs(byWords)).best(), shortlist))
	for _, passage := range passages {
		if !slices.Contains(ids, passage.StoryID) {
			ids = append(ids, passage.StoryID)
		}
	}
	return first(ids, count), err
}

func (r Retriever) inOrder(ctx context.Context, ids []int64) (passages []story.Passage, err error) {
	byID, err := r.Library.Passages(ctx, ids)
	for _, id := range ids {
		if passage, exists := byID[id]; exists {
			passages = append(passages, passage)
		}
	}
	return passages, err
}
