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
