package story

// Step names a kind of work that takes long enough to be shown.
type Step string

// The steps, with the unit that their progress is counted in.
const (
	StepDownload Step = "download" // bytes
	StepWait     Step = "wait"     // not counted; a server has asked for it
	StepVerify   Step = "verify"   // bytes
	StepCopy     Step = "copy"     // bytes
	StepConvert  Step = "convert"  // any unit
	StepQuantize Step = "quantize" // any unit
	StepImport   Step = "import"   // files
	StepIndex    Step = "index"    // passages
	StepSync     Step = "sync"     // stories copied to Qdrant
	StepTag      Step = "tag"      // stories
	StepStudy    Step = "study"    // training examples read
	StepTune     Step = "tune"     // any unit
	StepPreview  Step = "preview"  // stories tried with a proposed classifier
	StepLook     Step = "look"     // any unit
	StepLoad     Step = "load"     // not counted
	StepRead     Step = "read"     // prompt tokens
	StepAhead    Step = "ahead"    // bytes of a story read ahead
	StepGuide    Step = "guide"    // sections that have a note
	StepAsk      Step = "ask"      // stories that have answered a question
	StepBench    Step = "bench"    // any unit
)

// Progress tells how far a step has come. Total is 0 when it is not known.
type Progress struct {
	Step    Step   `json:"step"`
	Subject string `json:"subject"` // a model's id or a story's title
	Done    int64  `json:"done"`
	Total   int64  `json:"total"`
	// SecondsLeft is 0 until there is an estimate.
	SecondsLeft float64 `json:"seconds_left,omitempty"`
}
