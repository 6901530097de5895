package story

import "time"

// The stages of an answer. Understand, embed, retrieve, select and generate are those of Timings.
const (
	StageUnderstand = "understand"
	StageWait       = "wait" // for the CPU or the chat model
	StageEmbed      = "embed"
	StageRetrieve   = "retrieve"
	StageSelect     = "select"
	StageGenerate   = "generate"
	// These are the parts of generate.
	StageLoad   = "load"
	StageRecall = "recall"
	StageRead   = "read"
	StageDraft  = "draft" // writing that is held back until it is sure to be an answer
	StageWrite  = "write"
)

// Stages lists them in order.
func Stages() []string {
	return []string{StageUnderstand, StageWait, StageEmbed, StageRetrieve, StageSelect, StageGenerate, StageLoad, StageRecall, StageRead, StageDraft, StageWrite}
}

// Trace tells where an answer's time went.
type Trace struct {
	Stages []Stage `json:"stages"` // in the order that they began
	// Prompt is all that the chat model was given, in its own chat format.
	Prompt string `json:"prompt,omitempty"`
	// Stories are the ids of those whose text is in Prompt.
	Stories []string `json:"stories,omitempty"`
}

// Stage is one step of an answer, in milliseconds from when the question was asked.
type Stage struct {
	Name     string  `json:"name"`
	Start    float64 `json:"start"`
	Duration float64 `json:"duration"`
}

// Spent adds up the milliseconds of the stages with a name.
func (t Trace) Spent(name string) (ms float64) {
	for _, stage := range t.Stages {
		if stage.Name == name {
			ms += stage.Duration
		}
	}
	return ms
}

// Timings sums the stages up, for an answer that took so many milliseconds in all.
func (t Trace) Timings(total float64) Timings {
	timings := Timings{
		Understand: t.Spent(StageUnderstand), Embed: t.Spent(StageEmbed), Retrieve: t.Spent(StageRetrieve),
		Select: t.Spent(StageSelect), Generate: t.Spent(StageGenerate), Total: total,
	}
	for _, stage := range t.Stages {
		if stage.Name == StageWrite {
			timings.FirstToken = stage.Start
		}
	}
	return timings
}

// Milliseconds returns a time in the unit of traces and timings.
func Milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

// TraceDelivery tells what became of the last traces that were sent. The zero value says that none were.
type TraceDelivery struct {
	Arrived bool   `json:"arrived"`
	Problem string `json:"problem,omitempty"`
}
