package jobs

import (
	"sync"
	"time"

	"storyshelf/backend/story"
)

// timed adds to each report the time that is left, at its step's pace so far, unless the job knows better.
func timed(report func(story.Progress)) func(story.Progress) {
	const shortestSample = 2 * time.Second
	type start struct {
		at   time.Time
		done int64
	}
	var mu sync.Mutex // a download reports from several goroutines
	starts := map[story.Step]start{}
	return func(p story.Progress) {
		mu.Lock()
		defer mu.Unlock()
		if p.Step == "" { // A rest says nothing of the pace.
			clear(starts)
		}
		// The first item may include loading a model, so it is not timed.
		from := starts[p.Step]
		if from.done == 0 || p.Done <= from.done {
			starts[p.Step] = start{time.Now(), p.Done}
		} else if elapsed := time.Since(from.at); elapsed >= shortestSample && p.Total > 0 && p.SecondsLeft == 0 {
			p.SecondsLeft = elapsed.Seconds() * float64(p.Total-p.Done) / float64(p.Done-from.done)
		}
		report(p)
	}
}
