// Package bench times a shelf: its answers, its batches and its vector stores.
package bench

import (
	"slices"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/samples"
	"storyshelf/backend/story"
)

// Plan says what to time.
type Plan struct {
	Questions        []quiz.Question
	WarmUps, Repeats int
	// ReadAhead asks each question again, once its story has been read ahead.
	ReadAhead bool
	// PassagesOnly leaves out the chat model, and asks each question of the whole library too.
	PassagesOnly bool
	// Against is the address of an Ollama server, and AgainstModel a model that it has.
	// Without one it is given the shelf's own file.
	Against, AgainstModel string
}

// Report is how the answers did.
type Report struct {
	Machine   Machine `json:"machine"`
	Model     string  `json:"model"`
	Stories   int     `json:"stories"` // in the library
	Questions int     `json:"questions"`
	Repeats   int     `json:"repeats"`
	WarmUps   int     `json:"warm_ups"`

	// Against is the name of the last arm, if that is a server's.
	Against    string `json:"against,omitempty"`
	Arms       []Arm  `json:"arms"`
	Classifier Stats  `json:"classifier_ms"`
	// ReadAhead is what reading each story cost.
	ReadAhead []story.AheadReport `json:"read_ahead,omitempty"`

	BandwidthBytes float64   `json:"memory_bytes_per_second"`
	Cores          []float64 `json:"core_busy_shares"`
	// PeakMemoryBytes is the most that Storyshelf's processes had resident after any answer.
	PeakMemoryBytes uint64 `json:"peak_memory_bytes"`
}

// Questions returns the fifty that are asked of the sample stories.
func Questions() ([]quiz.Question, error) {
	const factual = 30
	short, err := quiz.Read(samples.FS())
	if err != nil {
		return nil, err
	}
	short = eval.Sample(short, factual, 1)
	for i := range short {
		short[i].Kind = "short factual"
	}
	harder, err := quiz.ReadFile(samples.FS(), samples.Harder)
	return slices.Concat(short, harder), err
}
