package config

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
)

func TestOnlyTheMachinesOwnBatteryCounts(t *testing.T) {
	supplies := fstest.MapFS{
		"BAT0/uevent":  {Data: []byte("POWER_SUPPLY_NAME=BAT0\nPOWER_SUPPLY_STATUS=Not charging\n")},
		"mouse/uevent": {Data: []byte("POWER_SUPPLY_SCOPE=Device\nPOWER_SUPPLY_STATUS=Discharging\n")},
	}
	assert.False(t, discharging(supplies))

	supplies["BAT0/uevent"].Data = []byte("POWER_SUPPLY_STATUS=Discharging\n")
	assert.True(t, discharging(supplies))
}

func TestEfficiencyCoresAreCountedOnIntelAndArm(t *testing.T) {
	file := func(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text + "\n")} }
	assert.Equal(t, 9, slowCoresIn(fstest.MapFS{"cpu_atom/cpus": file("12-19,22")}))
	assert.Equal(t, 1, slowCoresIn(fstest.MapFS{
		"system/cpu/cpu0/cpu_capacity": file("414"), "system/cpu/cpu1/cpu_capacity": file("980"), "system/cpu/cpu2/cpu_capacity": file("1024"),
	}))
	assert.Zero(t, slowCoresIn(fstest.MapFS{}))
}
