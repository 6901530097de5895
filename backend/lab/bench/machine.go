package bench

import (
	"bytes"
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/shirou/gopsutil/v4/cpu"
	"github.com/shirou/gopsutil/v4/process"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/shelf"
)

// Machine is what a benchmark ran on.
type Machine struct {
	Processor   string      `json:"processor"`
	System      string      `json:"system"`
	MemoryBytes int64       `json:"memory_bytes"`
	Engine      talk.Engine `json:"engine"`
	// GPULoaded is set if llama.cpp has any device but the CPU. Even then, no layer is given to it.
	GPULoaded bool `json:"gpu_loaded"`
}

func machineOf(ctx context.Context, s *shelf.Shelf) (m Machine, err error) {
	m = Machine{System: runtime.GOOS + "/" + runtime.GOARCH, MemoryBytes: s.Machine().MemoryBytes}
	if processors, _ := cpu.InfoWithContext(ctx); len(processors) > 0 {
		m.Processor = processors[0].ModelName
	}
	m.Engine, err = s.Models.Engine(ctx)
	m.GPULoaded = slices.ContainsFunc(m.Engine.Devices, func(name string) bool { return name != "CPU" })
	return m, err
}

// bandwidth returns the bytes a second that some threads can read from memory, at best.
func bandwidth(threads int) (best float64) {
	const size, rounds = 512 << 20, 8 // far more than any cache
	defer debug.FreeOSMemory()
	memory := bytes.Repeat([]byte{1}, size)
	for range rounds {
		var readers sync.WaitGroup
		start := time.Now()
		for part := range slices.Chunk(memory, size/threads+1) {
			readers.Go(func() { runtime.KeepAlive(bytes.IndexByte(part, 0)) }) // a vectorised scan that never stops early
		}
		readers.Wait()
		best = max(best, size/time.Since(start).Seconds())
	}
	return best
}

// watchCores returns a function that gives the share of its time that each core has been busy since.
func watchCores() func() []float64 {
	before, _ := cpu.Times(true) // a system that will not say gives no cores
	return func() (shares []float64) {
		idle := func(t cpu.TimesStat) float64 { return t.Idle + t.Iowait }
		busy := func(t cpu.TimesStat) float64 { return t.User + t.Nice + t.System + t.Irq + t.Softirq }
		after, _ := cpu.Times(true)
		for i := range min(len(before), len(after)) {
			worked := busy(after[i]) - busy(before[i])
			shares = append(shares, worked/max(1e-9, worked+idle(after[i])-idle(before[i])))
		}
		return shares
	}
}

// residentBytes adds up the memory of this process and its children.
func residentBytes() (total uint64) {
	self := &process.Process{Pid: int32(os.Getpid())}
	children, _ := self.Children() // having none is an error
	for _, p := range append(children, self) {
		if memory, err := p.MemoryInfo(); err == nil {
			total += memory.RSS
		}
	}
	return total
}
