package testenv

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Seed gives a fuzz target an input of strings and byte slices, and some damaged copies of it.
// Unlike the fuzzer's they are the same in every run, and need no instrumented build.
func Seed(f *testing.F, input ...any) {
	f.Helper()
	const copies, mostChanges = 200, 4
	f.Add(input...)
	dice := rand.New(rand.NewPCG(1, 0))
	for range copies {
		changed := slices.Clone(input)
		for range 1 + dice.IntN(mostChanges) {
			at := dice.IntN(len(changed))
			switch value := changed[at].(type) {
			case string:
				changed[at] = string(damage([]byte(value), dice))
			case []byte:
				changed[at] = damage(value, dice)
			}
		}
		f.Add(changed...)
	}
}

// damage returns a copy of data with a short stretch replaced by a random byte, or by a stretch from elsewhere.
func damage(data []byte, dice *rand.Rand) []byte {
	const longest = 24
	stretch := func() (from, to int) {
		from = dice.IntN(len(data) + 1)
		return from, min(len(data), from+dice.IntN(longest))
	}
	patch := []byte{byte(dice.Uint32())}
	if from, to := stretch(); dice.IntN(2) == 0 {
		patch = data[from:to]
	}
	from, to := stretch()
	return slices.Concat(data[:from], patch, data[to:])
}
