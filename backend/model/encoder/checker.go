package encoder

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/unigram"
	"storyshelf/backend/story"
)

// Checker judges whether a statement follows from a passage.
type Checker struct {
	runtime   *Runtime
	graph     direct
	tokenizer *unigram.Tokenizer
	maxTokens int
	threads   int
	// follows is the label that says so.
	follows int
}

// Checker loads the converted DeBERTa model in dir, which stays until Close.
func (r *Runtime) Checker(dir string) (*Checker, error) {
	config, vocabulary, err := readFolder(dir)
	if err != nil {
		return nil, damaged(dir, err)
	}
	c := &Checker{runtime: r, maxTokens: config.MaxTokens, threads: r.threads.Load().size}
	for config.Labels[strconv.Itoa(c.follows)] != "entailment" {
		if c.follows++; c.follows >= config.LabelCount() {
			return nil, damaged(dir, errors.New("it is not an entailment model"))
		}
	}
	if c.tokenizer, err = unigram.Parse(vocabulary); err != nil {
		return nil, damaged(dir, err)
	}
	if c.graph, err = r.loadDirect(dir, bert.OutputLogits, c.threads); err != nil {
		return nil, err
	}
	return c, nil
}

// Threads returns how many it runs on, which is fixed when it is loaded.
func (c *Checker) Threads() int { return c.threads }

// Close frees the model ahead of its runtime. The checker must not be in use.
func (c *Checker) Close() error {
	defer trimHeap()
	return c.runtime.unload(c.graph.session)
}

// Check returns the probability that each statement follows from its passage. When a pair
// is longer than the model's limit (512 tokens), words come off the end of the passage.
func (c *Checker) Check(ctx context.Context, statements []story.Statement) ([]float64, error) {
	defer trimHeap()
	return runEachOn(ctx, c.runtime, c.threads, statements, func(s story.Statement) (float64, error) {
		room := c.maxTokens - 3 // [CLS] passage [SEP] statement [SEP]
		said := c.encode(s.Text, room/2)
		closing := []int64{c.tokenizer.Close}
		logits, err := c.graph.run(slices.Concat([]int64{c.tokenizer.Open}, c.encode(s.Passage, room-len(said)), closing, said, closing))
		if err != nil {
			return 0, fmt.Errorf("check a statement: %w", err)
		}
		total := 0.0
		for _, logit := range logits {
			total += math.Exp(float64(logit - logits[c.follows]))
		}
		return 1 / total, nil
	})
}

func (c *Checker) encode(text string, most int) []int64 {
	ids := c.tokenizer.Encode(newPlain(text).text)
	return ids[:min(most, len(ids))]
}
