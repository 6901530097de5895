package shelf_test

import (
	"context"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestAStoppedTableKeepsItsRowsForTheNextRun(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	q := story.Question{Text: "Who owned the bank in Tolliver?", Each: true, Save: true}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	table, err := s.Asker.Ask(ctx, q, func(update story.Update) {
		if len(update.Rows) == 1 && update.Rows[0].Answer != nil {
			stop()
		}
	})

	require.NoError(t, err)
	assert.Equal(t, "Stopped after 1 of 6 stories.", table.Text)
	assert.Contains(t, table.Rows[0].Answer.Text, "Greaves")
	ms := table.Rows[0].Answer.Timings
	assert.Positive(t, min(ms.Understand, ms.Retrieve, ms.Select, ms.Generate))
	assert.NotNil(t, table.Rows[2].Passage, "passages come before answers")
	assert.NotEmpty(t, table.Chat)
	estimate, err := s.Asker.EstimateEach(t.Context(), q)
	require.NoError(t, err)
	assert.Equal(t, []int{6, 1}, []int{estimate.Stories, estimate.Answered})
	assert.Positive(t, estimate.Seconds)
}

func TestARowIsNotKeptForAStoryThatWasEditedMeanwhile(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	path := filepath.Join(t.TempDir(), "Mill.txt")
	millerIs := func(name string) {
		require.NoError(t, os.WriteFile(path, []byte("The mill stood by the weir. The miller was called "+name+"."), 0o600))
		require.NoError(t, s.Importer.Add(t.Context(), []string{path}, ingest.Reporter{Addition: ignore[story.Addition], Progress: ignore[story.Progress]}))
	}
	millerIs("Oswin")
	q := story.Question{Text: "What was the miller called?", Each: true, Scope: story.Scope{Stories: []string{"Mill"}}}

	_, err := s.Asker.Ask(t.Context(), q, func(update story.Update) {
		if len(update.Rows) == 1 && update.Rows[0].Passage != nil && update.Rows[0].Answer == nil {
			millerIs("Bertram")
		}
	})
	require.NoError(t, err)

	table, err := s.Asker.Ask(t.Context(), q, ignore)
	require.NoError(t, err)
	assert.Contains(t, table.Rows[0].Answer.Text, "Bertram")
}

func TestAStoryThatIsRemovedMeanwhileFailsOnlyItsOwnRow(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	q := story.Question{Text: "Who are the main characters?", Each: true}

	table, err := s.Asker.Ask(t.Context(), q, func(update story.Update) {
		if len(update.Rows) > 1 {
			_, err := s.Desk.Remove(t.Context(), update.Rows[1].StoryID)
			require.NoError(t, err)
		}
	})

	require.NoError(t, err)
	assert.Contains(t, table.Rows[1].Error, "no longer in the library")
	assert.NotEmpty(t, table.Rows[2].Answer.Cast)
}

func TestATableFollowsASwitchOfEmbedderWhileItIsPaused(t *testing.T) {
	s := openWithSamples(t, testenv.OwnModels(t))
	require.NoError(t, s.Index(t.Context(), ignore))
	other := addModel(t, s, story.OwnModel{Path: testenv.Models(t, "all-minilm-l6-v2"), Name: "other"})
	question := story.Question{Text: "Everywhere a wyvern is described", Each: true}

	var switching sync.WaitGroup
	defer switching.Wait()
	pauseAndSwitch := sync.OnceFunc(func() {
		table := s.Jobs.List()[0].ID
		s.Jobs.Pause(table)
		switching.Go(func() {
			defer s.Jobs.Resume(table)
			assert.NoError(t, s.Models.Use(t.Context(), story.ModelChoice{ID: other.ID}))
			assert.NoError(t, s.Index(t.Context(), ignore))
		})
	})
	across, err := s.Asker.Ask(t.Context(), question, func(update story.Update) {
		if len(update.Rows) == 1 {
			pauseAndSwitch()
		}
	})
	require.NoError(t, err)
	after, err := s.Asker.Ask(t.Context(), question, ignore)
	require.NoError(t, err)

	require.NotEmpty(t, after.Rows[1].Answer.Nearest)
	for i := 1; i < len(after.Rows); i++ {
		assert.Equal(t, after.Rows[i].Answer.Nearest, across.Rows[i].Answer.Nearest, after.Rows[i].Title)
	}
}
