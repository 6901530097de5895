package encoder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/bpe"
	"storyshelf/backend/story"
)

// The model was trained on questions of this length, and on parts that overlap by this much.
const (
	maxQuestionTokens = 64
	overlapTokens     = 128
)

// noMargin is the margin of a blank passage. It is below any that the model gives.
const noMargin = -100

// Reader finds the words of a passage that answer a question.
type Reader struct {
	runtime   *Runtime
	graph     direct
	tokenizer *bpe.Tokenizer
	maxTokens int
}

// Reader loads the converted RoBERTa model in dir, which stays until Close.
func (r *Runtime) Reader(dir string) (*Reader, error) {
	config, vocabulary, err := readFolder(dir)
	if err == nil && !config.PicksSpans() {
		err = errors.New("it is not a model for answering questions")
	}
	if err != nil {
		return nil, damaged(dir, err)
	}
	reader := &Reader{runtime: r, maxTokens: config.MaxTokens - config.FirstPosition()}
	if reader.tokenizer, err = bpe.Parse(vocabulary); err != nil {
		return nil, damaged(dir, err)
	}
	if reader.graph, err = r.loadDirect(dir, bert.OutputSpans, 1); err != nil {
		return nil, err
	}
	return reader, nil
}

// Read returns each passage's best answer, in order, however poor: whole words,
// and empty only if the passage is blank. A passage that is longer than the
// model's limit (512 tokens with the question) is read in overlapping parts.
// Only the first 64 tokens of the question count.
func (r *Reader) Read(ctx context.Context, question string, passages []string) ([]story.Pick, error) {
	asked := r.tokenizer.Encode(newPlain(question).text)
	opening := slices.Concat([]int64{int64(r.tokenizer.Open)}, ids(asked[:min(len(asked), maxQuestionTokens)]), r.closing(), r.closing())
	defer trimHeap()
	return runEach(ctx, r.runtime, passages, func(passage string) (story.Pick, error) {
		return r.read(ctx, opening, newPlain(passage))
	})
}

func (r *Reader) read(ctx context.Context, opening []int64, passage plain) (story.Pick, error) {
	if passage.text == "" {
		return story.Pick{Margin: noMargin}, nil
	}
	best := story.Pick{Margin: math.Inf(-1)}
	room := r.maxTokens - len(opening) - 1 // <s> question </s> </s> passage </s>
	for rest := r.tokenizer.Encode(passage.text); ctx.Err() == nil; rest = rest[room-overlapTokens:] {
		part := rest[:min(room, len(rest))]
		logits, err := r.run(slices.Concat(opening, ids(part), r.closing()))
		if err != nil {
			return story.Pick{}, fmt.Errorf("read a passage: %w", err)
		}
		if pick := bestPick(passage.text, part, logits[len(opening):], logits[0]); pick.Margin > best.Margin {
			best = pick
		}
		if len(part) == len(rest) {
			best.Span = passage.original(wholeWords(passage.text, best.Span))
			return best, nil
		}
	}
	return story.Pick{}, ctx.Err()
}

// run returns the logits of each token.
func (r *Reader) run(tokens []int64) ([]edges, error) {
	output, err := r.graph.run(tokens)
	logits := make([]edges, 0, len(tokens))
	for pair := range slices.Chunk(output, 2) {
		logits = append(logits, edges{start: pair[0], end: pair[1]})
	}
	return logits, err
}

func (r *Reader) closing() []int64 { return []int64{int64(r.tokenizer.Close)} }

func ids(tokens []bpe.Token) []int64 {
	ids := make([]int64, len(tokens))
	for i, token := range tokens {
		ids[i] = int64(token.ID)
	}
	return ids
}
