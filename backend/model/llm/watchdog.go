package llm

import (
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

const (
	// stallPatience is twice what a sleeping disk takes to spin up.
	stallPatience = 20 * time.Second
	// stallLooks is how often the worker is looked at in that time.
	stallLooks = 20
)

// watchdog tells a stalled worker from a slow one, which may say nothing for minutes but
// uses the CPU or the disk. It counts its looks and never reads the clock, so the time for
// which the machine slept, or the app was suspended, is not held against the worker.
type watchdog struct {
	worker    process.Process
	last      effort
	idleLooks int
}

// effort is all that a process has done so far.
type effort struct {
	cpuSeconds float64
	transfers  process.IOCountersStat
}

func newWatchdog(pid int) *watchdog { return &watchdog{worker: process.Process{Pid: int32(pid)}} }

// heard notes a reply, which may have cost too little to show.
func (w *watchdog) heard() { w.idleLooks = 0 }

// stalled takes one more look. A worker that cannot be seen counts as working.
func (w *watchdog) stalled() bool {
	times, err := w.worker.Times()
	if err != nil {
		return false
	}
	now := effort{cpuSeconds: times.User + times.System}
	if transfers, err := w.worker.IOCounters(); err == nil {
		now.transfers = *transfers
	}
	if w.idleLooks++; now != w.last {
		w.last, w.idleLooks = now, 0
	}
	return w.idleLooks >= stallLooks
}
