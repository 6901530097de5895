package config

import (
	"runtime"

	"github.com/KimMachineGun/automemlimit/memlimit"
	"github.com/shirou/gopsutil/v4/cpu"
)

// MaxThreads returns how many threads this process may run at once, within any container's limit.
func MaxThreads() int { return runtime.GOMAXPROCS(0) }

// Threads returns the number of physical performance cores that this process may
// use. A core's second hardware thread only competes for its vector units, and a
// slow core makes the others wait for it.
func Threads() int {
	cores, err := cpu.Counts(false)
	if err != nil || cores == 0 {
		return MaxThreads()
	}
	return max(1, min(cores-efficiencyCores(), MaxThreads()))
}

// Memory returns this machine's memory in bytes, or its container's if that is less.
func Memory() int64 {
	total, _ := memlimit.FromSystem() // 0 if it is not known
	if limit, err := memlimit.FromCgroup(); err == nil {
		total = min(total, limit)
	}
	return int64(total)
}
