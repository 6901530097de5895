package config

import (
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strconv"
	"strings"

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
	return max(1, min(cores-efficiencyCores(os.DirFS("/sys/devices")), MaxThreads()))
}

// efficiencyCores reads Linux's device tree. Such cores have one hardware thread each.
func efficiencyCores(devices fs.FS) (count int) {
	if list, err := fs.ReadFile(devices, "cpu_atom/cpus"); err == nil { // Intel: "12-19,22"
		for span := range strings.SplitSeq(string(list), ",") {
			var first, last int
			switch n, _ := fmt.Sscanf(span, "%d-%d", &first, &last); n {
			case 1:
				count++
			case 2:
				count += last - first + 1
			}
		}
		return count
	}
	const fastest = 1024 // Arm rates each core against this
	names, _ := fs.Glob(devices, "system/cpu/cpu*/cpu_capacity")
	for _, name := range names {
		text, _ := fs.ReadFile(devices, name)
		if capacity, err := strconv.Atoi(strings.TrimSpace(string(text))); err == nil && capacity < fastest*6/10 {
			count++
		}
	}
	return count
}

// Memory returns this machine's memory in bytes, or its container's if that is less.
func Memory() int64 {
	total, _ := memlimit.FromSystem() // 0 if it is not known
	if limit, err := memlimit.FromCgroup(); err == nil {
		total = min(total, limit)
	}
	return int64(total)
}
