//go:build unix

package llm_test

import (
	"context"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

const patience = time.Second

func openImpatient(t *testing.T, options llm.Options) (client *llm.Client, signal func(syscall.Signal)) {
	t.Helper()
	workerID := watchWorkers(t)
	client = open(t, options)
	client.SetPatience(patience)
	return client, func(s syscall.Signal) { assert.NoError(t, syscall.Kill(workerID(), s)) }
}

func TestAWorkerThatStallsMidAnswerCostsOnlyThatAnswer(t *testing.T) {
	client, signal := openImpatient(t, tiny(t))

	_, err := client.Generate(t.Context(), endlessQuestion(), onFirstText(func() { signal(syscall.SIGSTOP) }))

	requireExplained(t, err, story.CodeWorkerDied, "stopped responding")
	ask(t, client, keyQuestion())
}

func TestAWorkerThatIsSilentButBusyIsLeftAlone(t *testing.T) {
	client, signal := openImpatient(t, smol(t))
	require.NoError(t, client.Warm(t.Context(), nil))
	done := make(chan error)
	preamble := []talk.Message{{Role: talk.RoleSystem, Text: strings.Repeat("Be brief. ", 10)}}
	go func() { done <- client.Warm(t.Context(), preamble) }()

	// Warming reports nothing until it ends, and a small share of a core draws it out.
	for range 8 {
		signal(syscall.SIGSTOP)
		time.Sleep(patience / 4)
		signal(syscall.SIGCONT)
		time.Sleep(patience / 50)
	}
	require.NoError(t, <-done)
}

func TestTimeAsleepIsNotHeldAgainstTheWorker(t *testing.T) {
	client, signal := openImpatient(t, tiny(t))

	// Neither side runs, and then the app is the first to wake.
	_, err := client.Generate(t.Context(), keyQuestion(), func(update story.Update) {
		if update.Progress != nil && update.Progress.Step == story.StepLoad {
			signal(syscall.SIGSTOP)
			time.Sleep(patience * 3 / 2)
			time.AfterFunc(patience/4, func() { signal(syscall.SIGCONT) })
		}
	})
	require.NoError(t, err)
}

func TestStopDoesNotWaitForAStalledWorkerToReadItsInput(t *testing.T) {
	workerID := watchWorkers(t)
	client := open(t, tiny(t))
	ask(t, client, keyQuestion())
	stalled := workerID()
	require.NoError(t, syscall.Kill(stalled, syscall.SIGSTOP))

	ctx, stop := context.WithCancel(t.Context())
	time.AfterFunc(100*time.Millisecond, stop)
	_, err := client.Generate(ctx, prompt(strings.Repeat("More than a pipe holds. ", 50_000), 1), nil)

	require.ErrorIs(t, err, context.Canceled)
	require.NoError(t, syscall.Kill(stalled, syscall.SIGCONT))
	ask(t, client, keyQuestion())
	assert.Equal(t, stalled, workerID())
}
