package llm_test

import (
	"context"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func TestAnswerIsStreamedAfterProgress(t *testing.T) {
	var (
		progress []story.Progress
		pieces   []string
	)
	answer, err := open(t, smol(t)).Generate(t.Context(), keyQuestion(), func(update story.Update) {
		if update.Progress != nil {
			progress = append(progress, *update.Progress)
		} else {
			pieces = append(pieces, update.Text)
		}
	})
	require.NoError(t, err)

	assert.Contains(t, answer.Text, "teapot")
	assert.False(t, answer.Truncated)
	assert.Equal(t, answer.Text, strings.Join(pieces, ""))
	assert.Len(t, pieces, answer.OutputTokens)
	read := int64(answer.PromptTokens)
	assert.Equal(t, story.StepLoad, progress[0].Step)
	assert.Equal(t, story.Progress{Step: story.StepRead, Done: read, Total: read}, progress[len(progress)-1])
}

func TestBeginningsAreWeighedWithoutChangingTheReply(t *testing.T) {
	client, question := open(t, smol(t)), keyQuestion()
	free := ask(t, client, question)
	question.Weigh = []string{"Zebra", free.Text}
	weighed := ask(t, client, question)

	assert.Len(t, free.Odds, free.OutputTokens+1, "the end has odds too")
	assert.Equal(t, free.Text, weighed.Text)
	assert.InDelta(t, free.Odds[0], weighed.Weights[1], 1e-9)
	assert.Less(t, weighed.Weights[0], weighed.Weights[1])
}

func TestAnswerThatReachesItsLimitIsMarked(t *testing.T) {
	answer := ask(t, open(t, tiny(t)), prompt("Who?", 7))

	assert.True(t, answer.Truncated)
	assert.Equal(t, 7, answer.OutputTokens)
}

func TestPromptBeyondTheContextIsRefused(t *testing.T) {
	options := tiny(t)
	options.ContextSize = 256
	client := open(t, options)
	const emptyThought = 17 // tokens that the worker sets aside
	room := options.ContextSize - emptyThought - ask(t, client, prompt("Who?", 5)).PromptTokens

	for _, tooLong := range []talk.Prompt{
		prompt("Who?", room+1), prompt(strings.Repeat("a ", 300), 5), prompt(strings.Repeat("a", 1<<20), 5),
	} {
		_, err := client.Generate(t.Context(), tooLong, nil)
		requireExplained(t, err, story.CodeInvalid, "shorter question")
	}
	assert.Positive(t, ask(t, client, prompt("Who?", room)).OutputTokens, "a prompt that just fits is answered")
}

func TestAnAnswerThatLoopsIsStoppedAndMarked(t *testing.T) {
	answer := ask(t, open(t, tiny(t)), prompt("Who?", 200)) // random weights soon go round in a circle

	assert.True(t, answer.Truncated)
	assert.Less(t, answer.OutputTokens, 200)
}

func TestStopKeepsTheModelAndChangesNoLaterAnswer(t *testing.T) {
	workerID := watchWorkers(t)
	client := open(t, smol(t))
	stopAt := func(prompt talk.Prompt, when func(story.Update) bool) string {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		completion, err := client.Generate(ctx, prompt, func(update story.Update) {
			if when(update) {
				stop()
			}
		})
		require.ErrorIs(t, err, context.Canceled)
		return completion.Text
	}
	during := func(step story.Step) func(story.Update) bool {
		return func(update story.Update) bool { return update.Progress != nil && update.Progress.Step == step }
	}

	assert.Empty(t, stopAt(keyQuestion(), during(story.StepLoad)))
	first := workerID()
	before := ask(t, client, keyQuestion())
	assert.Empty(t, stopAt(prompt(strings.Repeat("The fox ran. ", 500), 5), during(story.StepRead)))
	assert.NotEmpty(t, stopAt(endlessQuestion(), func(update story.Update) bool { return update.Text != "" }))

	assert.Equal(t, before.Text, ask(t, client, keyQuestion()).Text)
	assert.Equal(t, first, workerID())
}

func TestCallsTakeTurnsAndAWaitingOneCanBeCancelled(t *testing.T) {
	client := open(t, tiny(t))
	want := ask(t, client, keyQuestion()).Text
	busy, release := make(chan struct{}), make(chan struct{})
	answers := make(chan string, 2)
	generate := func(onUpdate func(story.Update)) {
		completion, _ := client.Generate(t.Context(), keyQuestion(), onUpdate)
		answers <- completion.Text
	}
	go generate(func(story.Update) {
		select {
		case busy <- struct{}{}:
			<-release
		case <-release:
		}
	})
	<-busy
	go generate(nil)

	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	require.ErrorIs(t, client.Warm(ctx, nil), context.Canceled)

	close(release)
	assert.Equal(t, []string{want, want}, []string{<-answers, <-answers})
}

func TestCloseCancelsTheAnswerAndEndsTheWorker(t *testing.T) {
	workerID := watchWorkers(t)
	client := open(t, smol(t))
	loading, failed := make(chan struct{}), make(chan error)
	go func() {
		_, err := client.Generate(t.Context(), endlessQuestion(), func(update story.Update) {
			if update.Progress != nil && update.Progress.Step == story.StepLoad {
				close(loading)
			}
		})
		failed <- err
	}()
	<-loading

	require.NoError(t, client.Close())

	require.ErrorIs(t, <-failed, context.Canceled)
	require.ErrorIs(t, client.Warm(t.Context(), nil), context.Canceled)
	require.ErrorIs(t, syscall.Kill(workerID(), 0), syscall.ESRCH)
}

func TestEngineIsDescribedWithoutAModel(t *testing.T) {
	engine, err := open(t, llm.Options{LibDir: testenv.Native(t), Threads: 3}).Engine(t.Context())
	require.NoError(t, err)

	assert.Regexp(t, `^\d+\.\d+`, engine.Version)
	assert.Regexp(t, "AVX|NEON", engine.Features)
	assert.Equal(t, 3, engine.Threads)
}
