package story

// Model describes a model that Storyshelf can download.
type Model struct {
	ID            string `json:"id"`   // for a chat model, with its precision: qwen2.5-1.5b:int8
	Name          string `json:"name"` // for people
	Purpose       string `json:"purpose"`
	Licence       string `json:"licence"`
	DownloadBytes int64  `json:"download_bytes"`
	Installed     bool   `json:"installed"`
}

// Readiness says which models the app needs and whether it has them.
type Readiness struct {
	Chat     Model   `json:"chat"`
	Encoders []Model `json:"encoders"`
	// Fallback is the chat model to offer if the hub refuses Chat.
	Fallback Model `json:"fallback"`
	Ready    bool  `json:"ready"`
}

// Step names a kind of work that takes long enough to be shown.
type Step string

// The steps, with the unit that their progress is counted in.
const (
	StepDownload Step = "download" // bytes
	StepVerify   Step = "verify"   // bytes
	StepConvert  Step = "convert"  // any unit
	StepQuantize Step = "quantize" // any unit
	StepIndex    Step = "index"    // passages
	StepTag      Step = "tag"      // stories
	StepStudy    Step = "study"    // training examples read
	StepTune     Step = "tune"     // any unit
	StepPreview  Step = "preview"  // stories tried with a proposed classifier
	StepLoad     Step = "load"     // not counted
	StepRead     Step = "read"     // prompt tokens
)

// Progress tells how far a step has come. Total is 0 when it is not known.
type Progress struct {
	Step    Step   `json:"step"`
	Subject string `json:"subject"` // a model's id or a story's title
	Done    int64  `json:"done"`
	Total   int64  `json:"total"`
}
