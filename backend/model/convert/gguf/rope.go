package gguf

import (
	"math"
	"slices"
)

const (
	plainRope  = "default"
	llama3Rope = "llama3"
)

// rope holds the settings of the rotary position embedding.
type rope struct {
	Kind            string  `json:"rope_type"`
	OldKind         string  `json:"type"`
	Theta           float64 `json:"rope_theta"`
	Factor          float64 `json:"factor"`
	LowFactor       float64 `json:"low_freq_factor"`
	HighFactor      float64 `json:"high_freq_factor"`
	OriginalContext float64 `json:"original_max_position_embeddings"`
}

// divisors returns how much Llama 3 slows each frequency of a head: the slow
// ones by Factor, the fast ones not at all, and those between by a blend.
func (r rope) divisors(headWidth int) []float32 {
	divisors := make([]float32, headWidth/2)
	for i := range divisors {
		wavelength := 2 * math.Pi * math.Pow(r.Theta, float64(2*i)/float64(headWidth))
		kept := (r.OriginalContext/wavelength - r.LowFactor) / (r.HighFactor - r.LowFactor)
		kept = min(max(kept, 0), 1)
		divisors[i] = float32(1 / ((1-kept)/r.Factor + kept))
	}
	return divisors
}

// noRopeInterval is built into llama.cpp's SmolLM3, and a file cannot give another.
const noRopeInterval = 4

func (c config) skipsRopeAsBuiltIn() bool {
	for i, hasRope := range c.RopeLayers {
		if (hasRope == 0) != ((i+1)%noRopeInterval == 0) {
			return false
		}
	}
	return c.RopeLayers != nil || c.NoRopeInterval == noRopeInterval
}

// interleaveHalves reorders the rows of one query or key head. transformers
// rotates row i with row i+half, and llama.cpp's Llama rotates neighbours.
func interleaveHalves(head []float32, rowWidth int) {
	half := len(head) / rowWidth / 2
	for i, row := range slices.Collect(slices.Chunk(slices.Clone(head), rowWidth)) {
		copy(head[(i%half*2+i/half)*rowWidth:], row)
	}
}
