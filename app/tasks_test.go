package app

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCancelStopsOnlyItsOwnTask(t *testing.T) {
	running := newTasks()
	err := running.run(t.Context(), "download", func(download context.Context) error {
		err := running.run(t.Context(), "question", func(question context.Context) error {
			running.cancel("question")
			return question.Err()
		})
		require.ErrorIs(t, err, context.Canceled)
		return download.Err()
	})
	require.NoError(t, err)
}

func TestACancelThatOvertakesItsTaskStillStopsIt(t *testing.T) {
	running := newTasks()
	running.cancel("question")
	err := running.run(t.Context(), "question", func(context.Context) error { return nil })
	require.ErrorIs(t, err, context.Canceled)
}
