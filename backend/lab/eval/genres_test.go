package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/story"
)

func TestCalibrationErrorIsTheGapInEachBin(t *testing.T) {
	var report GenreReport
	guess := func(probability float64) story.Verdict {
		return story.Verdict{Genres: []story.Guess{{Name: "noir", Probability: probability}, {Name: "farce"}}, Unsure: probability < 0.5}
	}
	report.Add("noir", guess(0.95))
	report.Add("farce", guess(0.95))
	report.Add("noir", guess(0.4))
	report.Add("epic", guess(0.4))

	assert.InDelta(t, (0.45+0.1)/2, report.CalibrationError, 1e-9)
	assert.Equal(t, Mean{Value: 0.75, Count: 4}, report.TopThree)
	assert.Equal(t, Mean{Value: 0.5, Count: 2}, report.AccuracyWhenSure)
	assert.Equal(t, 2, report.Confusion["noir"]["noir"])
}
