package shelf_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func TestAStoppedTableKeepsItsRowsForTheNextRun(t *testing.T) {
	s := openWithSamples(t, testenv.Models(t))
	q := story.Question{Text: "Who owned the bank in Tolliver?", Each: true, Save: true}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()

	table, err := s.Ask(ctx, q, func(update story.Update) {
		if len(update.Rows) == 1 && update.Rows[0].Answer != nil {
			stop()
		}
	})

	require.NoError(t, err)
	assert.Equal(t, "Stopped after 1 of 6 stories.", table.Text)
	assert.Contains(t, table.Rows[0].Answer.Text, "Greaves")
	assert.NotNil(t, table.Rows[2].Passage, "passages come before answers")
	assert.NotEmpty(t, table.Chat)
	estimate, err := s.EstimateEach(t.Context(), q)
	require.NoError(t, err)
	assert.Equal(t, []int{6, 1}, []int{estimate.Stories, estimate.Answered})
	assert.Positive(t, estimate.Seconds)
}
