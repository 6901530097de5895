// Package catalogue answers from what is stored about stories, without reading them.
package catalogue

import (
	"context"

	"storyshelf/backend/story"
)

// Library holds the stories.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
}

// Answer replies to an intent on the catalogue route.
func Answer(ctx context.Context, library Library, intent story.Intent) (story.Answer, error) {
	_, err := library.Stories(ctx)
	return story.Answer{Kind: story.KindCatalogue, Route: intent.Route, Citations: []story.Passage{}}, err
}
