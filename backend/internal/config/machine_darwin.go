package config

import (
	"bytes"
	"os/exec"

	"golang.org/x/sys/unix"
)

// OnBattery reports whether the machine is running down its battery.
func OnBattery() bool {
	source, _ := exec.Command("/usr/bin/pmset", "-g", "ps").Output() //nolint:noctx // It answers at once.
	return bytes.Contains(source, []byte("'Battery Power'"))
}

func efficiencyCores() int {
	count, _ := unix.SysctlUint32("hw.perflevel1.physicalcpu") // absent where all cores are alike
	return int(count)
}
