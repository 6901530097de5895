package setfit

import "golang.org/x/sync/errgroup"

// Each calls work for every index below count, on the given number of threads.
func Each(count, threads int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(threads)
	for i := range count {
		group.Go(func() error { work(i); return nil })
	}
	_ = group.Wait() // work cannot fail
}
