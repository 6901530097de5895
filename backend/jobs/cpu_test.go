package jobs_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/jobs"
)

// Two CPUs on one folder hold separate locks, as two processes would.
func TestAQuestionFromAnotherProcessGoesBetweenTwoBatches(t *testing.T) {
	dir := t.TempDir()
	window, command := jobs.New(dir), jobs.New(dir)
	ctx, stop := context.WithCancel(t.Context())
	var (
		embedding atomic.Bool
		indexer   sync.WaitGroup
	)
	batch := func() error {
		embedding.Store(true)
		defer embedding.Store(false)
		time.Sleep(20 * time.Millisecond)
		return nil
	}
	indexer.Go(func() {
		for ctx.Err() == nil {
			_ = window.Do(ctx, batch) // it fails only once it is stopped
		}
	})
	defer indexer.Wait()
	defer stop()

	for range 5 {
		require.Eventually(t, embedding.Load, time.Minute, time.Millisecond)
		require.NoError(t, command.Do(ctx, func() error {
			assert.Never(t, embedding.Load, 50*time.Millisecond, time.Millisecond)
			return nil
		}))
	}
}

func TestAWaitForAnotherProcessCanBeCancelled(t *testing.T) {
	dir := t.TempDir()
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	err := jobs.New(dir).Do(t.Context(), func() error {
		return jobs.New(dir).Do(ctx, func() error { return nil })
	})
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestSpareWorkGivesWayToAnyProcessAndGoesOnAfterwards(t *testing.T) {
	dir := t.TempDir()
	window := jobs.New(dir)
	for _, asker := range []*jobs.Runner{window, jobs.New(dir)} {
		var answered atomic.Bool
		began, ended := make(chan struct{}), make(chan error)
		go func() {
			ended <- window.Spare(t.Context(), func(ctx context.Context) error {
				if answered.Load() {
					return nil
				}
				close(began)
				<-ctx.Done()
				return ctx.Err()
			})
		}()
		<-began
		require.NoError(t, asker.Do(t.Context(), func() error {
			answered.Store(true)
			return nil
		}))
		require.NoError(t, <-ended)
	}
}

func TestSpareWorkDoesNotStopOtherSpareWork(t *testing.T) {
	dir := t.TempDir()
	var second error
	err := jobs.New(dir).Spare(t.Context(), func(first context.Context) error {
		ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
		defer cancel()
		second = jobs.New(dir).Spare(ctx, func(context.Context) error { return nil })
		return first.Err()
	})
	require.NoError(t, err)
	assert.ErrorIs(t, second, context.DeadlineExceeded)
}

func TestEndlessSpareWorkLetsOtherSpareWorkHaveATurn(t *testing.T) {
	runner := jobs.New(t.TempDir())
	ctx, stop := context.WithTimeout(t.Context(), time.Second)
	began, ended := make(chan struct{}), make(chan struct{})
	begin := sync.OnceFunc(func() { close(began) })
	go func() {
		defer close(ended)
		for ctx.Err() == nil {
			_ = runner.Spare(ctx, func(context.Context) error {
				begin()
				time.Sleep(20 * time.Millisecond)
				return nil
			})
		}
	}()
	<-began
	err := runner.Spare(ctx, func(context.Context) error { return nil })
	stop()
	<-ended
	assert.NoError(t, err)
}
