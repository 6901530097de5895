package bench

import (
	"slices"
	"time"

	"gonum.org/v1/gonum/stat"

	"storyshelf/backend/story"
)

// Stats sum up some times, in milliseconds. A percentile is always one of the times, never a blend of two.
type Stats struct {
	Count int     `json:"count"`
	Min   float64 `json:"min"`
	Mean  float64 `json:"mean"`
	P50   float64 `json:"p50"`
	P95   float64 `json:"p95"`
	P99   float64 `json:"p99"`
	Max   float64 `json:"max"`

	sorted []float64
}

func statsOf(times []float64) Stats {
	if len(times) == 0 {
		return Stats{}
	}
	sorted := slices.Sorted(slices.Values(times))
	at := func(share float64) float64 { return stat.Quantile(share, stat.Empirical, sorted, nil) }
	return Stats{
		Count: len(sorted), Min: at(0), Mean: stat.Mean(sorted, nil), P50: at(0.5), P95: at(0.95), P99: at(0.99), Max: at(1),
		sorted: sorted,
	}
}

func msSince(start time.Time) float64 { return story.Milliseconds(time.Since(start)) }

// timeRounds times some rounds of work, after one that warms it up.
func timeRounds(rounds int, work func(round int) error) (Stats, error) {
	var ms []float64
	for round := range rounds + 1 {
		start := time.Now()
		if err := work(round); err != nil {
			return Stats{}, err
		}
		ms = append(ms, msSince(start))
	}
	return statsOf(ms[1:]), nil
}
