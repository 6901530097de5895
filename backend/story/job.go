package story

// JobKind names a kind of background work.
type JobKind string

// The kinds of job.
const (
	JobImport   JobKind = "import"
	JobIndex    JobKind = "index" // tagging and embedding
	JobSync     JobKind = "sync"  // copying vectors to Qdrant
	JobLoad     JobKind = "load"  // the models, ahead of the first question
	JobDownload JobKind = "download"
	JobAddModel JobKind = "add_model"
	JobAdvice   JobKind = "advice"
	JobTeach    JobKind = "teach"
	JobAhead    JobKind = "ahead"
	JobGuide    JobKind = "guide"
	JobTable    JobKind = "table" // a question that is asked of each story
	JobExport   JobKind = "export"
)

// JobState says where a job stands.
type JobState string

// The states of a job. Only work that nobody waits for is listed as failed.
const (
	JobWaiting JobState = "waiting" // behind another of its kind
	JobRunning JobState = "running"
	JobPaused  JobState = "paused"
	JobFailed  JobState = "failed"
)

// Job is a piece of background work.
type Job struct {
	ID      int      `json:"id"`
	Kind    JobKind  `json:"kind"`
	Subject string   `json:"subject,omitempty"`  // a model's name, a story's title or a question
	StoryID string   `json:"story_id,omitempty"` // of a guide
	State   JobState `json:"state"`

	Progress  *Progress `json:"progress,omitempty"`
	Error     *Error    `json:"error,omitempty"`
	CanPause  bool      `json:"can_pause"`
	CanCancel bool      `json:"can_cancel"`
}
