package config

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"
)

func kernel32(name string) *windows.LazyProc {
	return windows.NewLazySystemDLL("kernel32.dll").NewProc(name)
}

// OnBattery reports whether the machine is running down its battery.
func OnBattery() bool {
	var status struct { // SYSTEM_POWER_STATUS
		mains byte
		_     [3]byte
		_     [2]uint32
	}
	const offline = 0
	known, _, _ := kernel32("GetSystemPowerStatus").Call(uintptr(unsafe.Pointer(&status)))
	return known != 0 && status.mains == offline
}

// efficiencyCores counts the cores of a lower efficiency class than the fastest.
func efficiencyCores() int {
	const (
		relationCore = 0
		// Offsets in a SYSTEM_LOGICAL_PROCESSOR_INFORMATION_EX.
		sizeAt, classAt = 4, 9
	)
	records := make([]byte, 64<<10) // 48 bytes a core
	length := uint32(len(records))
	known, _, _ := kernel32("GetLogicalProcessorInformationEx").Call(relationCore, uintptr(unsafe.Pointer(&records[0])), uintptr(unsafe.Pointer(&length)))
	if known == 0 || length == 0 {
		return 0
	}
	var classes []byte
	for at := uint32(0); at < length; at += binary.LittleEndian.Uint32(records[at+sizeAt:]) {
		classes = append(classes, records[at+classAt])
	}
	fastest := slices.Max(classes)
	return len(slices.DeleteFunc(classes, func(class byte) bool { return class == fastest }))
}
