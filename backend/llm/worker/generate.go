package worker

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/story"
)

// maxTokenBytes is the length of the longest tokens in Qwen's vocabulary. It
// lets an enormous prompt be refused without being tokenized.
const maxTokenBytes = 128

func (m *Model) warm(ctx context.Context, messages []story.Message) error {
	preamble, _, err := m.encode(story.Prompt{Preamble: messages})
	if err == nil {
		_, err = m.read(ctx, preamble, nil, func(int, int) {})
	}
	return err
}

func (m *Model) generate(ctx context.Context, prompt story.Prompt, onUpdate func(story.Update)) (story.Completion, error) {
	preamble, rest, err := m.encode(prompt)
	if err != nil {
		return story.Completion{}, err
	}
	reused, err := m.read(ctx, preamble, rest, func(done, total int) {
		onUpdate(story.Update{Progress: &story.Progress{Step: story.StepRead, Done: int64(done), Total: int64(total)}})
	})
	if err != nil {
		return story.Completion{}, err
	}
	completion, err := m.write(ctx, prompt, func(text string) { onUpdate(story.Update{Text: text}) })
	completion.PromptTokens, completion.CachedTokens = len(preamble)+len(rest), reused
	return completion, err
}

// encode tokenizes a prompt, and checks that it leaves room for its answer.
func (m *Model) encode(prompt story.Prompt) (preamble, rest []Token, err error) {
	tooLong := story.Errorf(story.CodeInvalid,
		"The question, its passages and the answer do not fit in the model's context of %d tokens; ask a shorter question, or raise context_size.", m.contextSize)
	if len(prompt.Text) > m.contextSize*maxTokenBytes {
		return nil, nil, tooLong
	}
	messages := slices.Clone(prompt.Preamble)
	if prompt.System != "" {
		messages = append(messages, story.Message{Role: story.RoleSystem, Text: prompt.System})
	}
	preamble, rest, err = m.chat(append(messages, story.Message{Role: story.RoleUser, Text: prompt.Text}))
	rest = append(rest, m.Tokenize(prompt.Opening)...)
	switch {
	case err != nil:
		return nil, nil, err
	case prompt.MaxTokens > m.contextSize-len(preamble)-len(rest):
		return nil, nil, tooLong
	case len(prompt.Preamble) == 0:
		// These few tokens must not displace a real preamble's saved state.
		return nil, slices.Concat(preamble, rest), nil
	}
	return preamble, rest, nil
}

// write continues what has just been read, always with the likeliest token.
func (m *Model) write(ctx context.Context, prompt story.Prompt, onText func(string)) (completion story.Completion, err error) {
	var (
		written []Token
		pending []byte
	)
	for len(written) < prompt.MaxTokens && !loops(written) {
		if len(written) > 0 {
			if err := m.decode(ctx, written[len(written)-1:]); err != nil {
				return completion, err
			}
		}
		next, err := m.forecast()
		if err != nil {
			return completion, err
		}
		if len(written) == 0 && prompt.Refusal != "" {
			completion.Doubt = next.forbid(m.Tokenize(prompt.Refusal)[0])
		}
		token := next.likeliest()
		completion.Odds = append(completion.Odds, next.odds(token))
		if llama.VocabIsEOG(m.vocab, token) {
			return completion, nil
		}
		written = append(written, token)
		completion.OutputTokens++
		var text string
		if text, pending = wholeCharacters(append(pending, m.piece(token)...)); text != "" {
			completion.Text += text
			onText(text)
		}
	}
	completion.Truncated = true
	return completion, nil
}

// loops reports whether the last few tokens were written before. Once they
// have been, greedy decoding seldom finds its way out.
func loops(written []Token) bool {
	const run = 12 // longer than a name with its titles
	last := len(written) - run
	for start := range max(0, last) {
		if slices.Equal(written[start:start+run], written[last:]) {
			return true
		}
	}
	return false
}

// wholeCharacters holds back a last character that more bytes could complete.
func wholeCharacters(data []byte) (text string, pending []byte) {
	var whole strings.Builder
	for utf8.FullRune(data) {
		r, size := utf8.DecodeRune(data)
		whole.WriteRune(r)
		data = data[size:]
	}
	return whole.String(), data
}
