package bench

import (
	"context"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Batching is how the size of a batch bears on speed.
type Batching struct {
	Machine Machine `json:"machine"`
	Model   string  `json:"model"`
	// Encoder embeds passages, and Decoding writes one token for each of several answers.
	Encoder  []Service `json:"encoder"`
	Decoding []Service `json:"decoding"`
	Queues   []Queue   `json:"queues"`
}

// Service is the time that one batch takes.
type Service struct {
	Size      int     `json:"size"`
	Time      Stats   `json:"ms"`
	PerSecond float64 `json:"per_second"`
}

// Queue is how the encoder does when passages arrive at random, and a batch
// begins when it is full or its first has waited long enough.
type Queue struct {
	LargestBatch int     `json:"largest_batch"`
	LongestWait  float64 `json:"longest_wait_ms"`
	Offered      float64 `json:"offered_per_second"`
	Served       float64 `json:"served_per_second"`
	Latency      Stats   `json:"latency_ms"`
}

func batchSizes() []int { return []int{1, 2, 4, 8, 16} }

// TimeBatches times each size repeats times, and each queue on the given number of arrivals.
// The shelf must have a story.
func TimeBatches(ctx context.Context, s *shelf.Shelf, repeats, arrivals int, progress func(story.Progress)) (report Batching, err error) {
	report.Model = s.Models.Readiness().Chat.ID
	if report.Machine, err = machineOf(ctx, s); err != nil {
		return report, err
	}
	embed, err := passageEmbedder(ctx, s)
	if err != nil {
		return report, err
	}
	progress(story.Progress{Step: story.StepBench, Subject: "Timing batches"})
	if report.Decoding, err = timeSizes(repeats, func(size int) error { return parts{s}.DecodeStep(ctx, size) }); err != nil {
		return report, err
	}
	if report.Encoder, err = timeSizes(repeats, embed); err != nil {
		return report, err
	}
	report.Queues = queuesUpTo(report.Encoder[len(report.Encoder)-1].PerSecond)
	for i := range report.Queues {
		progress(story.Progress{Step: story.StepBench, Subject: "Timing queues", Done: int64(i), Total: int64(len(report.Queues))})
		if err := report.Queues[i].serve(arrivals, embed); err != nil {
			return report, err
		}
	}
	return report, nil
}

// passageEmbedder returns a function that embeds the next few of the shelf's passages.
func passageEmbedder(ctx context.Context, s *shelf.Shelf) (func(size int) error, error) {
	stories, err := s.Desk.List(ctx, story.Scope{})
	if err != nil {
		return nil, err
	}
	doc, err := s.Desk.Show(ctx, stories[0].ID)
	if err != nil {
		return nil, err
	}
	passages, next := split.Passages(doc), 0
	return func(size int) error {
		texts := make([]string, size)
		for i := range texts {
			texts[i], next = passages[next%len(passages)].Text, next+1
		}
		_, err := parts{s}.EmbedPassages(ctx, texts)
		return err
	}, nil
}

// timeSizes has the sizes take turns, after a round that warms them up.
func timeSizes(repeats int, batch func(size int) error) ([]Service, error) {
	times := map[int][]float64{}
	for _, size := range slices.Repeat(batchSizes(), repeats+1) {
		start := time.Now()
		if err := batch(size); err != nil {
			return nil, err
		}
		times[size] = append(times[size], msSince(start))
	}
	var all []Service
	for _, size := range batchSizes() {
		stats := statsOf(times[size][1:])
		all = append(all, Service{Size: size, Time: stats, PerSecond: 1000 * float64(size) / stats.Mean})
	}
	return all, nil
}

// queuesUpTo offers each queue a light, a heavy and a full load.
func queuesUpTo(capacity float64) (queues []Queue) {
	for _, size := range batchSizes() {
		for _, wait := range []float64{0, 20, 100} {
			for _, load := range []float64{0.4, 0.7, 1} {
				if size > 1 || wait == 0 {
					queues = append(queues, Queue{LargestBatch: size, LongestWait: wait, Offered: load * capacity})
				}
			}
		}
	}
	return queues
}

// serve gives every queue the same Poisson arrivals, scaled to its load.
func (q *Queue) serve(count int, batch func(size int) error) error {
	dice, start := rand.New(rand.NewPCG(1, 0)), time.Now()
	arrivals, last := make([]float64, count), 0.0
	for i := range arrivals {
		last += 1000 * dice.ExpFloat64() / q.Offered
		arrivals[i] = last
	}
	var latencies []float64
	for len(arrivals) > 0 {
		due := arrivals[0] + q.LongestWait
		if len(arrivals) >= q.LargestBatch {
			due = min(due, arrivals[q.LargestBatch-1])
		}
		time.Sleep(time.Duration((due - msSince(start)) * float64(time.Millisecond)))
		now := max(due, msSince(start))
		size := min(q.LargestBatch, sort.Search(len(arrivals), func(i int) bool { return arrivals[i] > now }))
		if err := batch(size); err != nil {
			return err
		}
		for _, arrived := range arrivals[:size] {
			latencies = append(latencies, msSince(start)-arrived)
		}
		arrivals = arrivals[size:]
	}
	q.Served, q.Latency = 1000*float64(count)/msSince(start), statsOf(latencies)
	return nil
}
