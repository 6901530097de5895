package pdf

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	// memoryPages limits PDFium to 256 MiB, in WebAssembly's pages of 64 KiB.
	// The file itself stays outside, and pictures are never decoded.
	memoryPages = 4096
	// compilers is above one because only then does wazero notice a cancellation.
	compilers = 2
)

// sandbox is PDFium compiled for this machine, with no files and no network.
type sandbox struct {
	pool      pdfium.Pool
	cache     wazero.CompilationCache
	cancel    context.CancelFunc
	cancelled func() error // of the file that is being read
}

func newSandbox(ctx context.Context, cacheDir string) (_ *sandbox, err error) {
	s := &sandbox{cache: wazero.NewCompilationCache(), cancelled: ctx.Err}
	if cacheDir != "" {
		if s.cache, err = wazero.NewCompilationCacheWithDir(cacheDir); err != nil {
			return nil, err
		}
	}
	// The pool's context must outlive ctx, which may end it only while it compiles.
	life, cancel := context.WithCancel(context.WithoutCancel(ctx))
	s.cancel = cancel
	detach := context.AfterFunc(ctx, cancel)

	s.pool, err = webassembly.Init(webassembly.Config{
		Context:  experimental.WithCompilationWorkers(experimental.WithFunctionListenerFactory(life, s), compilers),
		MaxTotal: 1,
		FSConfig: wazero.NewFSConfig(), // nil would mount the whole disk
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithMemoryLimitPages(memoryPages).
			WithCompilationCache(s.cache),
	})
	if !detach() || err != nil {
		return nil, errors.Join(err, ctx.Err(), s.close())
	}
	return s, nil
}

// start returns a fresh PDFium, whose calls fail once ctx is done.
func (s *sandbox) start(ctx context.Context) (pdfium.Pdfium, error) {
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
	defer s.cancel()
	if s.pool != nil {
		err = s.pool.Close()
	}
	return errors.Join(err, s.cache.Close(context.Background()))
}
