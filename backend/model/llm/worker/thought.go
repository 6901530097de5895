package worker

import (
	"context"
	"strings"

	"github.com/hybridgroup/yzma/pkg/llama"
)

// emptyThought is the most tokens that skipThought adds: one for the opening, and one for each byte of the longest end.
const emptyThought = 17

// thoughtEnd returns what leads straight to the answer, after text that ends by opening a thought. Otherwise it returns "".
func thoughtEnd(text string) string {
	for opening, end := range map[string]string{
		"<think>":      "\n</think>\n\n",
		"[THINK]":      "[/THINK]",
		"<seed:think>": "</seed:think>",
		"<|channel|>":  "final<|message|>",
	} {
		if strings.HasSuffix(strings.TrimSpace(text), opening) {
			return end
		}
	}
	return ""
}

// skipThought gives an empty thought to a model that is about to open one, whatever its template told it.
func (m *Model) skipThought(ctx context.Context) error {
	next, err := m.forecast(lastOutput)
	if err != nil {
		return err
	}
	first := next.likeliest()
	end := thoughtEnd(m.spellOut([]Token{first}))
	if end == "" {
		return nil
	}
	if strings.HasPrefix(end, "\n") {
		end = "\n" + end // the line break that a template puts after the opening
	}
	return m.extend(ctx, append([]Token{first}, llama.Tokenize(m.vocab, end, false, true)...))
}
