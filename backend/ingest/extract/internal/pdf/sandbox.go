package pdf

import (
	"context"
	"errors"
	"io"
	"runtime/debug"
	"slices"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// sandbox is PDFium compiled for this machine, with no files and no network.
type sandbox struct {
	compiled chan struct{} // closed once the next three are set
	cache    wazero.CompilationCache
	pool     pdfium.Pool
	err      error

	cancelled func() error // of the file that is being read
}

// newSandbox compiles in the background, so that a caller can stop waiting.
// wazero can be stopped only when it has several workers, and two took 200 MB more.
func newSandbox(cacheDir string) *sandbox {
	s := &sandbox{compiled: make(chan struct{})}
	go func() {
		defer close(s.compiled)
		s.err = s.compile(cacheDir)
		debug.FreeOSMemory() // some 300 MB
	}()
	return s
}

func (s *sandbox) compile(cacheDir string) (err error) {
	// The bundled module needs exceptions for its longjmp.
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryPages)
	if cacheDir != "" {
		cache, err := wazero.NewCompilationCacheWithDir(cacheDir)
		if err != nil {
			return err
		}
		s.cache, config = cache, config.WithCompilationCache(cache)
	}
	hooks := experimental.WithFunctionListenerFactory(context.Background(), s)
	s.pool, err = webassembly.Init(webassembly.Config{
		Context:       experimental.WithMemoryAllocator(hooks, experimental.MemoryAllocatorFunc(newMemory)),
		RuntimeConfig: config,
		MaxTotal:      1,
		FSConfig:      wazero.NewFSConfig(), // nil would mount the whole disk
		Stdout:        io.Discard,
		Stderr:        io.Discard,
	})
	return err
}

// start returns a fresh PDFium, whose calls fail once ctx is done.
func (s *sandbox) start(ctx context.Context) (pdfium.Pdfium, error) {
	select {
	case <-s.compiled:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if s.err != nil {
		return nil, s.err
	}
	s.cancelled = ctx.Err
	return s.pool.GetInstanceWithContext(ctx)
}

// NewFunctionListener makes every allocation in PDFium a point at which it can
// be cancelled, and at which Go's collector can pause it. wazero's own
// WithCloseOnContextDone checks in every loop, and made a novel four times slower.
func (s *sandbox) NewFunctionListener(function api.FunctionDefinition) experimental.FunctionListener {
	if !slices.Contains(function.ExportNames(), "malloc") {
		return nil
	}
	return experimental.FunctionListenerFunc(func(context.Context, api.Module, api.FunctionDefinition, []uint64, experimental.StackIterator) {
		if err := s.cancelled(); err != nil {
			panic(err) // wazero unwinds PDFium, and returns this from the call
		}
	})
}

func (s *sandbox) close() (err error) {
	<-s.compiled
	if s.pool != nil {
		err = s.pool.Close()
	}
	if s.cache != nil {
		err = errors.Join(err, s.cache.Close(context.Background()))
	}
	return err
}
