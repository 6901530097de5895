package worker

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/hybridgroup/yzma/pkg/llama"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

func TestHistoryChangesNoBitOfTheLogits(t *testing.T) {
	model := loadQwen(t)
	model.saved.dir = t.TempDir()
	preamble := []talk.Message{{Role: talk.RoleSystem, Text: strings.Repeat("Be brief. ", 12)}}
	passage := strings.Repeat("The keeper lit the lamp. ", 20)
	ask := func(preamble []talk.Message, question string) (story.Usage, []float32) {
		var read int
		prompt := talk.Prompt{Preamble: preamble, Text: passage + question, MaxTokens: 4}
		completion, err := model.generate(t.Context(), prompt, func(update story.Update) {
			if update.Progress != nil {
				read = int(update.Progress.Done)
			}
		})
		require.NoError(t, err)
		require.Equal(t, completion.PromptTokens, completion.CachedTokens+read)
		logits, err := llama.GetLogitsIth(model.context, -1, int(llama.VocabNTokens(model.vocab)))
		require.NoError(t, err)
		return completion.Usage, slices.Clone(logits)
	}
	_, want := ask(preamble, "Who lit it?")

	ask(preamble, "Why? "+passage)
	usage, afterSharedPassage := ask(preamble, "Who lit it?")
	assert.Equal(t, want, afterSharedPassage)
	assert.Less(t, usage.PromptTokens-usage.CachedTokens, 2*batchTokens)

	ask(nil, "What?")
	usage, afterRestoring := ask(preamble, "Who lit it?")
	assert.Equal(t, want, afterRestoring)
	assert.Positive(t, usage.CachedTokens)
}

func TestTheWholeContextIsMadeOnlyForAPromptThatNeedsIt(t *testing.T) {
	model, err := Load(Options{LibDir: testenv.Native(t), ModelPath: loadQwen(t).path, Threads: 1})
	require.NoError(t, err)
	defer model.Close()
	short := talk.Prompt{Preamble: []talk.Message{{Role: talk.RoleSystem, Text: "Be brief."}}, Text: "Who lit the lamp?", MaxTokens: 8}
	want, err := model.generate(t.Context(), short, func(story.Update) {})
	require.NoError(t, err)
	assert.EqualValues(t, usualTokens, llama.NCtx(model.context))

	const sentence = " The keeper lit the lamp."
	long := short
	long.Text += strings.Repeat(sentence, usualTokens/len(model.Tokenize(sentence)))
	completion, err := model.generate(t.Context(), long, func(story.Update) {})
	require.NoError(t, err)
	assert.Greater(t, completion.PromptTokens, usualTokens)

	got, err := model.generate(t.Context(), short, func(story.Update) {})
	require.NoError(t, err)
	assert.Equal(t, want.Odds, got.Odds)
}

// endsLater is a context that ends after it has been looked at a few times.
type endsLater struct {
	context.Context
	looks int
}

func (c *endsLater) Err() error {
	if c.looks--; c.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestStopInterruptsABatchAndLeavesTheCacheSound(t *testing.T) {
	model := loadQwen(t)
	prompt := talk.Prompt{Text: "Who lit the lamp?", MaxTokens: 8}
	want, err := model.generate(t.Context(), prompt, func(story.Update) {})
	require.NoError(t, err)

	_, err = model.read(&endsLater{Context: t.Context(), looks: 20}, nil, model.Tokenize("Stop."), func(int, int) {})
	require.ErrorIs(t, err, context.Canceled)

	got, err := model.generate(t.Context(), prompt, func(story.Update) {})
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestCharacterSplitAcrossTokensIsHeldBack(t *testing.T) {
	var (
		pieces  []string
		pending []byte
	)
	for _, piece := range []string{"a\xf0\x9f", "\x90", "\x88b", "\xff", "\xc3", "c"} {
		var text string
		text, pending = wholeCharacters(append(pending, piece...))
		pieces = append(pieces, text)
	}

	assert.Equal(t, []string{"a", "", "🐈b", "\uFFFD", "", "\uFFFDc"}, pieces)
}

func TestARepeatedRunOfTokensIsALoop(t *testing.T) {
	sentence := []Token{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}

	assert.False(t, loops(slices.Concat(sentence, sentence[:6])), "a name may come again")
	assert.True(t, loops(slices.Concat(sentence, sentence[:12])))
	assert.True(t, loops(slices.Repeat([]Token{1, 2}, 7)))
}

func TestNoBatchIsShortUnlessThePromptIs(t *testing.T) {
	for tokens, want := range map[int][]int{0: nil, 5: {5}, 127: {127}, 128: {64, 64}, 200: {64, 64, 72}} {
		var sizes []int
		for _, batch := range batched(make([]Token, tokens)) {
			sizes = append(sizes, len(batch))
		}
		assert.Equal(t, want, sizes)
	}
}
