package genre

import (
	"context"
	"iter"

	"storyshelf/backend/story"
)

// Classify tells a story's genres, and stores nothing.
func (t Tagger) Classify(ctx context.Context, doc story.Document) (story.Classified, error) {
	c, err := t.Versions.Current(ctx)
	if err != nil {
		return story.Classified{}, err
	}
	verdict, err := c.Classify(ctx, t.Encoder, doc.Text)
	return story.Classified{Path: doc.Path, Title: doc.Title, Words: doc.Words, Verdict: verdict}, err
}

// ClassifyAll is Classify for each story. One that could not be read is reported, and the rest go on.
func (t Tagger) ClassifyAll(ctx context.Context, docs iter.Seq2[story.Document, error], report func(story.Classified)) error {
	for doc, unread := range docs {
		if unread != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		if unread != nil {
			none := story.Verdict{Genres: []story.Guess{}, Evidence: []story.Excerpt{}}
			report(story.Classified{Path: doc.Path, Verdict: none, Error: story.Explain(unread).Message})
			continue
		}
		result, err := t.Classify(ctx, doc)
		if err != nil {
			return err
		}
		report(result)
	}
	return nil
}
