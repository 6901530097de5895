package app

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestABurstOfChangesBecomesOneNumberedEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		events := make(chan event, 100)
		done := newFeed[int](func(e event) { events <- e })

		for n := range 50 {
			done.set(n + 1)
		}
		assert.Equal(t, event{Seq: 1, Value: 50}, <-events)

		done.set(51)
		done.flush()
		assert.Len(t, events, 1, "flush does not wait")
		assert.Equal(t, event{Seq: 2, Value: 51}, <-events)

		time.Sleep(time.Hour)
		assert.Empty(t, events, "an idle feed is silent")
	})
}

func TestADraftKeepsThePassagesAndAllOfTheText(t *testing.T) {
	passages := []story.Passage{{Text: "The fox was red."}}
	var draft story.Update
	for _, next := range []story.Update{
		{Passages: passages},
		{Progress: &story.Progress{Step: story.StepRead}},
		{Text: "A red"},
		{Text: " fox."},
	} {
		merge(&draft, next)
	}
	assert.Equal(t, story.Update{Passages: passages, Text: "A red fox."}, draft)
}
