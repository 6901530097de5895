package worker

import (
	"math"
	"slices"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/llm/internal/wire"
)

// logits score every token as the next one. They are llama.cpp's memory, and last until the next decode.
type logits []float32

const lastOutput int32 = -1

// forecast returns the logits after one of the tokens that were last decoded.
func (m *Model) forecast(output int32) (logits, error) {
	next, err := llama.GetLogitsIth(m.context, output, int(llama.VocabNTokens(m.vocab)))
	if err == nil && math.IsNaN(float64(slices.Max(next))) {
		err = wire.Damaged(m.path)
	}
	return next, err
}

func (l logits) likeliest() Token { return Token(slices.Index(l, slices.Max(l))) }

// odds returns a token's probability.
func (l logits) odds(token Token) float64 {
	const negligible = 20 // so far below the best, a whole vocabulary adds under a thousandth
	best, sum := slices.Max(l), 0.0
	for _, logit := range l {
		if logit > best-negligible {
			sum += math.Exp(float64(logit - best))
		}
	}
	return math.Exp(float64(l[token]-best)) / sum
}
