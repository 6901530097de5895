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
