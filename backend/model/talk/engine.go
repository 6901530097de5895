package talk

// Engine describes llama.cpp as it runs on this machine.
type Engine struct {
	Version  string `json:"version"`
	Variant  string `json:"variant"`  // the build of the CPU kernels that was picked: "haswell"
	Features string `json:"features"` // of those kernels: "SSE3 AVX AVX2 FMA"
	// Kernel is the path of Storyshelf's own kernel that is in use, such as "avx2", or else "stock".
	Kernel string `json:"kernel"`
	// KernelBuild changes with that kernel's code, and is empty for the stock one.
	KernelBuild string `json:"kernel_build,omitempty"`
	// Devices are all that it has loaded code for. No layer is ever given to any but the CPU.
	Devices []string `json:"devices"`
	Threads int      `json:"threads"`
}

// ModelShape is what decides a chat model's need of memory.
type ModelShape struct {
	BitsPerWeight   float64 `json:"bits_per_weight"`
	KVBytesPerToken int64   `json:"kv_bytes_per_token"`
}
