package story

import "time"

// Stopwatch measures the milliseconds in Timings.
type Stopwatch struct {
	start, lap time.Time
}

// StartStopwatch returns a running stopwatch.
func StartStopwatch() *Stopwatch {
	now := time.Now()
	return &Stopwatch{start: now, lap: now}
}

// Lap returns the time since the last lap, or the start, and begins a new one.
func (s *Stopwatch) Lap() float64 {
	last := s.lap
	s.lap = time.Now()
	return milliseconds(s.lap.Sub(last))
}

// Total returns the time since the start.
func (s *Stopwatch) Total() float64 { return milliseconds(time.Since(s.start)) }

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
