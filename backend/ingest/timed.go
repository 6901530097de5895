package ingest

import (
	"time"

	"storyshelf/backend/story"
)

// Timed adds to each report the time that is left, at its step's pace so far.
func Timed(report func(story.Progress)) func(story.Progress) {
	const shortestSample = 2 * time.Second
	type start struct {
		at   time.Time
		done int64
	}
	starts := map[story.Step]start{}
	return func(p story.Progress) {
		// The first item may include loading a model, so it is not timed.
		from := starts[p.Step]
		if from.done == 0 || p.Done <= from.done {
			starts[p.Step] = start{time.Now(), p.Done}
		} else if elapsed := time.Since(from.at); elapsed >= shortestSample {
			p.SecondsLeft = elapsed.Seconds() * float64(p.Total-p.Done) / float64(p.Done-from.done)
		}
		report(p)
	}
}
