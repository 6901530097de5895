package ask

import (
	"context"

	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// hasTurn marks the context of work that holds the CPU.
type hasTurn struct{}

// inTurnIf waits for the CPU if work needs it and does not have it yet, and times the wait.
func inTurnIf[T any](ctx context.Context, runner *jobs.Runner, needed bool, work func(context.Context) (T, error)) (T, error) {
	if !needed || ctx.Value(hasTurn{}) != nil {
		return work(ctx)
	}
	_, endWait := tracing.Stage(ctx, story.StageWait)
	defer endWait()
	return jobs.Get(ctx, runner, func() (T, error) {
		endWait()
		return work(context.WithValue(ctx, hasTurn{}, true))
	})
}
