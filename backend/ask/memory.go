package ask

import (
	"context"
	"slices"
	"sync/atomic"

	"storyshelf/backend/ask/ahead"
	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/story"
)

// Memory is the text that the chat model has read before, and need not read again.
type Memory struct {
	Ahead ahead.Store
	// lastRead is what the last question gave the model, for a follow-up to use again.
	lastRead atomic.Pointer[[]story.Passage]
	books    concordance.Cache
}

// known returns the texts around the best passage that the chat model may have read already.
func (q question) known(ctx context.Context, best *story.Passage) (known []answer.Known, err error) {
	if best == nil {
		return nil, nil
	}
	readAhead := q.memory.Ahead.Has(best.StoryID)
	if !readAhead && !q.FollowUp {
		return nil, nil
	}
	doc, err := q.library.Document(ctx, best.StoryID)
	if err != nil {
		return nil, err
	}
	if readAhead {
		sections, err := ahead.Sections(ctx, q.library, doc.ID, q.chosen.ContextSize)
		if err != nil {
			return nil, err
		}
		for _, section := range sections {
			if section.Chapter == best.Chapter {
				known = append(known, answer.Known{Passages: []story.Passage{section}, KeptIn: q.memory.Ahead.Folder(doc.ID)})
			}
		}
	}
	unusable := func(p story.Passage) bool {
		return p.StoryID != doc.ID || !q.Chapters.Has(p.Chapter) || p.End > len(doc.Text) || p.Of(doc.Text) != p.Text
	}
	if last := q.memory.lastRead.Load(); q.FollowUp && last != nil && !slices.ContainsFunc(*last, unusable) {
		known = append(known, answer.Known{Passages: *last})
	}
	return known, nil
}
