package hub

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
	"storyshelf/models"
)

func TestProgressIsThrottledButAlwaysStartsAndEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen []int64
		progress := newMeter(models.Model{}, func(p story.Progress) { seen = append(seen, p.Done) })
		for done := range int64(26) {
			progress.report(story.StepDownload, done, 25)
			time.Sleep(reportEvery / 10)
		}
		assert.Equal(t, []int64{0, 10, 20, 25}, seen)
	})
}
