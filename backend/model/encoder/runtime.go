// Package encoder embeds, reranks, reads and checks text with BERT models, on
// ONNX Runtime. Everything in it is safe for concurrent use.
//
// Each text runs alone on one thread, several at a time. That spends nothing on
// padding or on waking threads, and it keeps a text's INT8 rounding, and so its
// result, independent of its neighbours. Only the checker, which is far
// larger and is often given a single text, shares one among all the threads.
package encoder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/knights-analytics/hugot"
	"github.com/knights-analytics/hugot/options"
	ort "github.com/yalue/onnxruntime_go"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"storyshelf/backend/story"
)

var errClosed = errors.New("the encoder runtime is closed")

// Runtime owns ONNX Runtime and the models loaded into it. A process can have
// one open at a time.
type Runtime struct {
	options *options.Options
	threads atomic.Pointer[pool]

	mu      sync.RWMutex   // runs share it; loading and closing hold it alone
	session *hugot.Session // nil once closed
	graphs  []*ort.DynamicAdvancedSession
}

// pool hands out the threads.
type pool struct {
	*semaphore.Weighted
	size int
}

// Open starts the ONNX Runtime in libDir. All its models together use at most
// the given number of threads.
func Open(libDir string, threads int) (*Runtime, error) {
	if ort.IsInitialized() {
		return nil, errors.New("an encoder runtime is already open in this process")
	}
	// hugot turns telemetry off too, but only after the library has started it.
	if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
		return nil, fmt.Errorf("turn telemetry off: %w", err)
	}
	r := &Runtime{}
	r.SetThreads(threads)
	var err error
	r.session, err = hugot.NewORTSession(
		options.WithOnnxLibraryPath(libDir),
		options.WithIntraOpNumThreads(1),
		options.WithInterOpNumThreads(1),
		options.WithIntraOpSpinning(false),
		options.WithInterOpSpinning(false),
		func(o *options.Options) error { r.options = o; return nil }, // load needs them, and a Session hides them
	)
	if err != nil {
		return nil, story.Errorf(story.CodeInternal, "The ONNX Runtime library in %s is missing or damaged; run `make build` or install Storyshelf again.", libDir).Because(err)
	}
	// ONNX Runtime would also print each error that it returns.
	if err := ort.SetEnvironmentLogLevel(ort.LoggingLevelFatal); err != nil {
		return nil, errors.Join(fmt.Errorf("silence ONNX Runtime: %w", err), r.Close())
	}
	return r, nil
}

// SetThreads changes the limit for the calls that follow. A checker must be loaded again to follow it.
func (r *Runtime) SetThreads(threads int) {
	threads = max(threads, 1)
	r.threads.Store(&pool{semaphore.NewWeighted(int64(threads)), threads})
}

// Close waits for the runs in progress and frees every model. Later calls on
// those models fail.
func (r *Runtime) Close() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.session == nil {
		return nil
	}
	var err error
	for _, graph := range r.graphs {
		err = errors.Join(err, graph.Destroy())
	}
	err = errors.Join(err, r.session.Destroy())
	r.session, r.graphs = nil, nil
	return err
}

// runEach maps texts through run on the runtime's threads. hugot cannot stop a
// run, so ctx takes effect between them. Waiting callers take turns, text by
// text, so a question never queues behind a whole book.
func runEach[Text, T any](ctx context.Context, r *Runtime, texts []Text, run func(Text) (T, error)) ([]T, error) {
	return runEachOn(ctx, r, 1, texts, run)
}

// runEachOn is runEach for a graph that uses several threads for one text.
func runEachOn[Text, T any](ctx context.Context, r *Runtime, width int, texts []Text, run func(Text) (T, error)) ([]T, error) {
	results := make([]T, len(texts))
	threads := r.threads.Load()
	taken := int64(min(width, threads.size))
	group, running := errgroup.WithContext(ctx)
	for i, text := range texts {
		if threads.Acquire(running, taken) != nil {
			break
		}
		group.Go(func() (err error) {
			defer threads.Release(taken)
			r.mu.RLock()
			defer r.mu.RUnlock()
			if r.session == nil {
				return errClosed
			}
			results[i], err = run(text)
			return err
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return results, nil
}
