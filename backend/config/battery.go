package config

import (
	"io/fs"
	"os"
	"slices"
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
