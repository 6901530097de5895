package worker

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// startEngine loads llama.cpp with the best kernels for this CPU. It may be
// called again.
func startEngine(options Options) (talk.Engine, error) {
	version, err := loadLibraries(options.LibDir)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return talk.Engine{}, story.Errorf(story.CodeInternal,
			"The llama.cpp libraries in %s are missing or unusable; run `make build` to fetch them, or install Storyshelf again.",
			options.LibDir).Because(err)
	}
	engine := talk.Engine{Version: version, Features: features(llama.PrintSystemInfo()), Threads: options.Threads}
	engine.Kernel, engine.KernelBuild = loadKernel(options.LibDir).choose(options.Kernel)
	maps, _ := os.ReadFile("/proc/self/maps") // only Linux says
	if match := regexp.MustCompile(`libggml-cpu-(\w+)`).FindSubmatch(maps); match != nil {
		engine.Variant = string(match[1])
	}
	for i := range llama.GGMLBackendDeviceCount() {
		engine.Devices = append(engine.Devices, llama.GGMLBackendDeviceName(llama.GGMLBackendDeviceGet(i)))
	}
	if engine.Threads <= 0 {
		engine.Threads = runtime.GOMAXPROCS(0) // Unlike llama.cpp, it knows a container's limit.
	}
	return engine, nil
}

func loadLibraries(dir string) (version string, err error) {
	if err := searchForLibrariesIn(dir); err != nil {
		return "", err
	}
	if err := llama.Load(dir); err != nil {
		return "", err
	}
	if llama.GGMLBackendDeviceCount() == 0 {
		if err := llama.GGMLBackendLoadAllFromPath(dir); err != nil {
			return "", err
		}
	}
	if llama.GGMLBackendDeviceByType(llama.GGMLBackendDeviceTypeCPU) == 0 {
		return "", errors.New("no CPU kernels were found")
	}
	llama.BackendInit()

	var llamaVersion func() string
	if err := bind(dir, "llama", map[string]any{"llama_version": &llamaVersion}); err != nil {
		return "", err
	}
	return llamaVersion(), nil
}

// features turns "CPU : AVX = 1 | AVX2 = 1 |" into "AVX AVX2".
func features(systemInfo string) string {
	var names []string
	for _, match := range regexp.MustCompile(`(\w+) = 1\b`).FindAllStringSubmatch(systemInfo, -1) {
		names = append(names, match[1])
	}
	return strings.Join(names, " ")
}
