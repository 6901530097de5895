package understand

import (
	"context"

	"storyshelf/backend/story"
)

// Read works out what q asks for. earlier is the chat so far, oldest first.
func Read(ctx context.Context, catalogue Catalogue, q story.Question, earlier []story.Turn) (story.Intent, error) {
	q, err := Question(ctx, catalogue, q)
	intent := story.Intent{Route: story.RoutePassages, Text: q.Text, Scope: q.Scope}
	if q.Each {
		intent.Route = story.RouteEach
	}
	return intent, err
}
