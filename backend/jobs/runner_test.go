package jobs_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// start returns once the job has come as far as it can without time passing.
func start(ctx context.Context, r *jobs.Runner, kind story.JobKind, work jobs.Work) <-chan error {
	ended := make(chan error, 1)
	go func() { ended <- r.Run(ctx, jobs.Job{Kind: kind}, work) }()
	synctest.Wait()
	return ended
}

func untilStopped(ctx context.Context, _ func(story.Progress)) error {
	<-ctx.Done()
	return ctx.Err()
}

func states(r *jobs.Runner) (all []story.JobState) {
	synctest.Wait()
	for _, job := range r.List() {
		all = append(all, job.State)
	}
	return all
}

func TestEveryJobIsListedAndLessonsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		first := start(t.Context(), r, story.JobTeach, untilStopped)
		start(t.Context(), r, story.JobTeach, untilStopped)
		start(t.Context(), r, story.JobDownload, untilStopped)
		start(t.Context(), r, story.JobIndex, untilStopped) // it has found nothing to do
		require.Equal(t, []story.JobState{story.JobRunning, story.JobWaiting, story.JobRunning}, states(r))

		r.Cancel(r.List()[0].ID)
		require.ErrorIs(t, <-first, context.Canceled)
		assert.Equal(t, []story.JobState{story.JobRunning, story.JobRunning}, states(r))
	})
}

func TestACallerLearnsTheIDOfItsJobButNotOfTheJobsWithin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		var heard []int
		start(t.Context(), r, story.JobTable, untilStopped)
		ctx := jobs.OnBegin(t.Context(), func(id int) { heard = append(heard, id) })
		start(ctx, r, story.JobTable, func(ctx context.Context, _ func(story.Progress)) error {
			return r.Run(ctx, jobs.Job{Kind: story.JobLoad}, untilStopped)
		})
		require.Len(t, r.List(), 3)
		assert.Equal(t, []int{r.List()[1].ID}, heard)
	})
}

func TestAPausedJobGoesOnFromWhereItStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		var done int64
		ended := start(t.Context(), r, story.JobDownload, func(ctx context.Context, progress func(story.Progress)) error {
			for ; done < 10; done++ {
				progress(story.Progress{Step: story.StepDownload, Done: done, Total: 10})
				select {
				case <-time.After(time.Second):
				case <-ctx.Done():
					return ctx.Err()
				}
			}
			return nil
		})
		time.Sleep(4500 * time.Millisecond)
		job := r.List()[0]
		assert.InDelta(t, 6, job.Progress.SecondsLeft, 0.01)

		r.Pause(job.ID)
		time.Sleep(time.Hour)
		require.Equal(t, []story.JobState{story.JobPaused}, states(r))
		assert.EqualValues(t, 4, r.List()[0].Progress.Done)

		r.Resume(job.ID)
		require.NoError(t, <-ended)
		assert.EqualValues(t, 10, done)
		assert.Empty(t, r.List())
	})
}

func TestAPausedJobCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		ended := start(t.Context(), r, story.JobTable, untilStopped)
		r.Pause(r.List()[0].ID)
		synctest.Wait()
		r.Cancel(r.List()[0].ID)
		assert.ErrorIs(t, <-ended, context.Canceled)
	})
}

func TestAQuestionGoesAheadOfEveryJobThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		var (
			mu    sync.Mutex
			order []string
		)
		turn := func(ctx context.Context, name string) error {
			return r.Do(ctx, func() error {
				time.Sleep(time.Second)
				mu.Lock()
				defer mu.Unlock()
				order = append(order, name)
				return nil
			})
		}
		var last <-chan error
		for _, kind := range []story.JobKind{story.JobIndex, story.JobTable, story.JobTeach} {
			last = start(t.Context(), r, kind, func(ctx context.Context, _ func(story.Progress)) error { return turn(ctx, string(kind)) })
		}
		require.NoError(t, turn(t.Context(), "question"))
		require.NoError(t, <-last)
		assert.Equal(t, []string{"index", "question", "table", "teach"}, order)
	})
}

func TestStandingWorkThatFailedIsListedUntilItIsTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := jobs.New(t.TempDir())
		defer r.Close()
		outcomes := make(chan error, 2)
		outcomes <- errors.New("no room")
		outcomes <- nil
		r.Keep(story.JobIndex, func(context.Context) error { return <-outcomes })
		require.Equal(t, []story.JobState{story.JobFailed}, states(r))
		assert.Contains(t, r.List()[0].Error.Message, "no room")

		r.Resume(r.List()[0].ID)
		assert.Empty(t, states(r))
		assert.Empty(t, outcomes)
	})
}
