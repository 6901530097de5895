package app

import (
	"sync"
	"time"
)

// batchDelay is short enough for text to look as if it streams, and spares
// the CPU a repaint for every token or downloaded block.
const batchDelay = 50 * time.Millisecond

// event carries the whole of a changing value. Events can reach the page out
// of order, so it keeps the one with the highest Seq.
type event struct {
	Seq   int `json:"seq"`
	Value any `json:"value"`
}

// feed tells the page about a value, at most once every batchDelay.
type feed[T any] struct {
	emit func(event)

	mu    sync.Mutex
	value T
	seq   int
	timer *time.Timer // nil while the page is up to date
}

func newFeed[T any](emit func(event)) *feed[T] {
	return &feed[T]{emit: emit}
}

// take empties the value, and tells the page nothing.
func (f *feed[T]) take() (value T) {
	f.mu.Lock()
	defer f.mu.Unlock()
	value, f.value = f.value, value
	return value
}

func (f *feed[T]) set(value T) {
	f.update(func(current *T) { *current = value })
}

func (f *feed[T]) update(change func(*T)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change(&f.value)
	if f.timer == nil {
		f.timer = time.AfterFunc(batchDelay, f.flush)
	}
}

// flush sends at once any change that is waiting.
func (f *feed[T]) flush() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.timer == nil {
		return
	}
	f.timer.Stop()
	f.timer = nil
	f.seq++
	f.emit(event{Seq: f.seq, Value: f.value})
}
