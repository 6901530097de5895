package jobs

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

// A guide gives way to questions, so the time since it began says little of its pace.
func TestAJobsOwnEstimateIsKept(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var left float64
		report := timed(func(p story.Progress) { left = p.SecondsLeft })
		report(story.Progress{Step: story.StepGuide, Done: 1, Total: 10, SecondsLeft: 90})
		time.Sleep(time.Hour)
		report(story.Progress{Step: story.StepGuide, Done: 2, Total: 10, SecondsLeft: 80})
		assert.InDelta(t, 80, left, 0)
	})
}

func TestARestDoesNotCountTowardsThePace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var left float64
		report := timed(func(p story.Progress) { left = p.SecondsLeft })
		report(story.Progress{Step: story.StepAhead, Done: 1, Total: 10})
		report(story.Progress{})
		time.Sleep(time.Hour)
		report(story.Progress{Step: story.StepAhead, Done: 2, Total: 10})
		time.Sleep(10 * time.Second)
		report(story.Progress{Step: story.StepAhead, Done: 3, Total: 10})
		assert.InDelta(t, 70, left, 0)
	})
}
