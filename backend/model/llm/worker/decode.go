package worker

import (
	"cmp"
	"context"
	"fmt"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// decode appends at most maxBatchTokens tokens to the KV cache. It may leave part
// of them behind when it fails, which the next keep removes.
func (m *Model) decode(ctx context.Context, tokens []Token) error {
	return m.run(ctx, llama.BatchGetOne(tokens))
}

// decodeAt puts tokens in place of all from a position on, and forecasts after each of them.
func (m *Model) decodeAt(ctx context.Context, position int, tokens []Token) error {
	m.drop(0, position)
	err := m.batch.Clear()
	for i, token := range tokens {
		err = cmp.Or(err, m.batch.Add(token, llama.Pos(position+i), []llama.SeqId{0}, true))
	}
	if err != nil {
		return err
	}
	return m.run(ctx, m.batch)
}

// stepTogether decodes one token for each of several answers after a preamble, for timing.
func (m *Model) stepTogether(ctx context.Context, preamble []talk.Message, answers int) error {
	if !m.cuttable || answers < 1 || answers > maxSequences {
		return story.Errorf(story.CodeInvalid, "This model cannot write %d answers at once.", answers)
	}
	if err := m.warm(ctx, preamble); err != nil {
		return err
	}
	err := m.batch.Clear()
	for sequence := range llama.SeqId(answers) {
		if sequence > 0 {
			err = cmp.Or(err, llama.MemorySeqCp(m.memory, 0, sequence, -1, -1))
			defer m.drop(sequence, 0)
		}
		err = cmp.Or(err, m.batch.Add(m.cached[0][0], llama.Pos(count(m.cached)), []llama.SeqId{sequence}, true))
	}
	if err != nil {
		return err
	}
	return m.run(ctx, m.batch)
}

func (m *Model) run(ctx context.Context, batch llama.Batch) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	m.running = ctx
	status, err := llama.Decode(m.context, batch)
	if status != 0 {
		return cmp.Or(ctx.Err(), fmt.Errorf("llama_decode returned %d", status))
	}
	return err
}

// drop removes a sequence's tokens from a position on, and reports whether it could.
func (m *Model) drop(sequence llama.SeqId, position int) bool {
	dropped, _ := llama.MemorySeqRm(m.memory, sequence, llama.Pos(position), -1)
	return dropped
}
