package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"

	"storyshelf/backend/ask/evidence"
	"storyshelf/backend/story"
)

// memo stands before the reranker and the reader, so that a second round costs seconds.
type memo struct {
	Scores map[string]float64
	Picks  map[string]story.Pick
	path   string
	models evidence.Finder
}

// openMemo starts afresh if there is nothing to read.
func openMemo(path string, models evidence.Finder) *memo {
	m := &memo{Scores: map[string]float64{}, Picks: map[string]story.Pick{}, path: path, models: models}
	if data, err := os.ReadFile(path); err == nil {
		_ = json.Unmarshal(data, m)
	}
	return m
}

func (m *memo) save() error {
	data, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return os.WriteFile(m.path, data, 0o600)
}

func (m *memo) Score(ctx context.Context, question string, passages []string) ([]float64, error) {
	return remembered(ctx, m.Scores, question, passages, m.models.Search.Reranker.Score)
}

func (m *memo) Read(ctx context.Context, question string, passages []string) ([]story.Pick, error) {
	return remembered(ctx, m.Picks, question, passages, m.models.Reader.Read)
}

func remembered[T any](ctx context.Context, kept map[string]T, question string, passages []string, model func(context.Context, string, []string) ([]T, error)) ([]T, error) {
	key := func(passage string) string { return fmt.Sprintf("%.10x", sha256.Sum256([]byte(question+"\n"+passage))) }
	var unread []string
	for _, passage := range passages {
		if _, known := kept[key(passage)]; !known {
			unread = append(unread, passage)
		}
	}
	fresh, err := model(ctx, question, unread)
	for i, result := range fresh {
		kept[key(unread[i])] = result
	}
	results := make([]T, len(passages))
	for i, passage := range passages {
		results[i] = kept[key(passage)]
	}
	return results, err
}
