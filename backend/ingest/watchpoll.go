package ingest

import (
	"context"
	"fmt"
	"hash/fnv"
	"time"
)

// survey tells whether a look is needed, and unlike one asks nothing of the library.
func (w Watcher) survey(ctx context.Context, roots []string) uint64 {
	return sumOf(w.walkAll(ctx, roots, func(string) {}))
}

func sumOf(found []finding) uint64 {
	sum := fnv.New64a()
	for _, f := range found {
		fmt.Fprintln(sum, f.Path, f.Stamp)
	}
	return sum.Sum64()
}

// pollPause keeps surveys to a hundredth of the time, unless a save would then wait over a minute.
func pollPause(survey time.Duration) time.Duration {
	return min(max(100*survey, 2*time.Second), time.Minute)
}
