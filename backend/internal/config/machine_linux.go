package config

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
)

// OnBattery reports whether the machine is running down its battery.
func OnBattery() bool { return discharging(os.DirFS("/sys/class/power_supply")) }

// discharging reads Linux's power supplies. One whose scope is Device is a mouse's or the like.
func discharging(supplies fs.FS) bool {
	names, _ := fs.Glob(supplies, "*/uevent")
	return slices.ContainsFunc(names, func(name string) bool {
		data, _ := fs.ReadFile(supplies, name)
		facts := strings.Fields(string(data))
		return slices.Contains(facts, "POWER_SUPPLY_STATUS=Discharging") && !slices.Contains(facts, "POWER_SUPPLY_SCOPE=Device")
	})
}

func efficiencyCores() int { return slowCoresIn(os.DirFS("/sys/devices")) }

// slowCoresIn reads Linux's device tree. Such cores have one hardware thread each.
func slowCoresIn(devices fs.FS) (count int) {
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
