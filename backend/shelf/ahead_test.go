package shelf_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestAQuestionCutsInOnReadingAheadWhichThenGoesOn(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	began, ended := make(chan struct{}), make(chan story.AheadReport, 1)
	go func() {
		begin := sync.OnceFunc(func() { close(began) })
		report, err := s.Asker.ReadAhead(t.Context(), story.AheadPlan{Story: "The Salt Tax", UntilChapter: 1}, func(p story.Progress) {
			if p.Done > 0 {
				begin()
			}
		})
		assert.NoError(t, err)
		begin()
		ended <- report
	}()
	<-began

	requireAnswers(t, s)
	assert.Empty(t, ended)
	assert.Equal(t, 1, (<-ended).Ready)
}

func TestAWaitForTheModelToWarmUpIsAStage(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	var warming sync.WaitGroup
	defer warming.Wait()
	warming.Go(func() { assert.NoError(t, s.Models.Use(t.Context(), story.ModelChoice{ID: testenv.ChatModel})) })

	answer, err := ask(t.Context(), s, ignore)
	require.NoError(t, err)
	parts := 0.0
	for _, stage := range []string{story.StageWait, story.StageLoad, story.StageRead, story.StageDraft, story.StageWrite} {
		parts += answer.Trace.Spent(stage)
	}
	assert.Greater(t, parts, answer.Timings.Generate*0.8, "the waterfall has no gap")
}

func TestAFollowUpOnTheSamePassageReadsOnlyItself(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	first, err := s.Asker.Ask(t.Context(), story.Question{Text: "In Second Rising, where had Teodoro Quispe come from?", Save: true}, ignore)
	require.NoError(t, err)
	next, err := s.Asker.Ask(t.Context(), story.Question{Text: "And why had he dropped out of engineering?", Chat: first.Chat}, ignore)
	require.NoError(t, err)

	assert.Less(t, next.PromptTokens-next.CachedTokens, 45)
	assert.Contains(t, next.Citations[0].Text, "dropped out")
}
