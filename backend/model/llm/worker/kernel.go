package worker

import (
	"os"
	"slices"

	"github.com/ebitengine/purego"
	"github.com/hybridgroup/yzma/pkg/llama"
	"github.com/hybridgroup/yzma/pkg/loader"
	"github.com/jupiterrider/ffi"

	"storyshelf/backend/story"
)

const kernelLibrary = "storyshelf-kernel"

// kernel is Storyshelf's own arithmetic, in backend/model/kernel. The zero value has no paths.
type kernel struct {
	// paths are those that this processor can run, the fastest first.
	paths []string
	build string
	use   func(cpu llama.GGMLBackendDevice, path string)
}

// loadKernel finds none on a processor that it is not built for, or beside a user's own libraries.
// It reads ggml's private structures, so the libraries must be the very ones that it was built against.
func loadKernel(dir string) (k kernel) {
	var (
		path             func(rank int32) string
		builtFor, commit func() string
	)
	if bind(dir, kernelLibrary, map[string]any{"kernel_path": &path, "kernel_ggml": &builtFor, "kernel_use": &k.use}) != nil ||
		bind(dir, "ggml-base", map[string]any{"ggml_commit": &commit}) != nil || builtFor() != commit() {
		return kernel{}
	}
	code, _ := os.ReadFile(loader.GetLibraryFilename(dir, kernelLibrary)) // it has just been loaded
	k.build = digest(string(code))
	for rank := int32(0); path(rank) != ""; rank++ {
		k.paths = append(k.paths, path(rank))
	}
	return k
}

// choose applies to the contexts that are made after it, and returns the path that they will take.
func (k kernel) choose(wanted story.Kernel) (path, build string) {
	path = string(story.KernelStock)
	if len(k.paths) == 0 {
		return path, ""
	}
	if wanted != story.KernelStock {
		path, build = k.paths[max(0, slices.Index(k.paths, string(wanted)))], k.build
	}
	k.use(llama.GGMLBackendDeviceByType(llama.GGMLBackendDeviceTypeCPU), path)
	return path, build
}

// bind points Go functions, by their C names, at those of a library that yzma has no binding for.
func bind(dir, name string, functions map[string]any) error {
	library, err := ffi.Load(loader.GetLibraryFilename(dir, name))
	if err != nil {
		return err
	}
	for symbol, function := range functions {
		address, err := library.Get(symbol)
		if err != nil {
			return err
		}
		purego.RegisterFunc(function, address)
	}
	return nil
}
