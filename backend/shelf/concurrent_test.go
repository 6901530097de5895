package shelf_test

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// This is what the window does to a shelf, and is meant for the race detector.
func TestEveryKindOfWorkCanBeDoneAtOnce(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	samples, err := s.Desk.List(t.Context(), story.Scope{})
	require.NoError(t, err)
	for _, sample := range samples {
		_, err := s.Desk.Remove(t.Context(), sample.ID)
		require.NoError(t, err)
	}
	const tale = "# The Bank\n\nSilas Greaves owned the bank in Tolliver, and kept its key in his boot."
	require.NoError(t, s.Importer.AddText(t.Context(), tale, ignore))
	first, second := addTiny(t, s, "first"), addTiny(t, s, "second")
	configure(t, s, map[string]string{"threads": "1", "model": first.ID, "qdrant_binary": qdranttest.Binary(t)})

	ctx, stop := context.WithCancel(t.Context())
	var background, work sync.WaitGroup
	background.Go(func() { s.Vectors.Supervise(ctx, func(story.StoreStatus) {}) })
	for name, job := range map[string]func() error{
		"warm":   func() error { return s.Models.Warm(ctx) },
		"add":    func() error { return s.Importer.AddText(ctx, "An owl kept a goat in a barn.", ignore) },
		"index":  func() error { return s.Index(ctx, ignore) },
		"switch": func() error { return s.Models.Use(ctx, second) },
		"store":  func() error { return s.Configure(ctx, "store", string(story.StoreBuiltIn)) },
		"ask": func() error {
			return failure(s.Asker.Ask(ctx, story.Question{Text: "Who owned the bank?", Save: true}, ignore))
		},
		"summary":  func() error { return failure(s.Asker.Ask(ctx, story.Question{Text: "Summarise The Bank"}, ignore)) },
		"search":   func() error { return failure(s.Asker.FindStories(ctx, story.Search{Text: "money", ByMeaning: true})) },
		"ahead":    func() error { return failure(s.Asker.ReadAhead(ctx, story.AheadPlan{Story: "The Bank"}, ignore)) },
		"classify": func() error { return failure(s.ClassifyText(ctx, tale)) },
		"tag":      func() error { return failure(s.Desk.Tag(ctx, []string{"The Bank"}, []string{"western"})) },
		"teaching": func() error { return failure(s.Teacher.Teaching(ctx)) },
	} {
		work.Go(func() {
			for range 2 {
				if assert.NoError(t, job(), name) {
					assert.True(t, s.Models.Readiness().Ready)
				}
			}
		})
	}
	work.Wait()
	stop()
	background.Wait()

	chats, err := s.Library.Chats(t.Context(), "")
	require.NoError(t, err)
	assert.Len(t, chats, 2)
	assert.Equal(t, second.ID, s.Models.Readiness().Chat.ID)
}

func failure[T any](_ T, err error) error { return err }
