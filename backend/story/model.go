package story

// ModelRole says what a model is for.
type ModelRole string

// The roles. The user chooses the chat model and the embedder.
const (
	ModelChat     ModelRole = "chat"
	ModelEmbedder ModelRole = "embedder"
	ModelReranker ModelRole = "reranker"
	ModelReader   ModelRole = "reader"
	ModelChecker  ModelRole = "checker"
	ModelGenres   ModelRole = "genres"
)

// Model describes a model that Storyshelf can download, or that the user added.
type Model struct {
	ID      string    `json:"id"`   // for a chat model, with its precision: qwen2.5-1.5b:int8
	Name    string    `json:"name"` // for people
	Role    ModelRole `json:"role"`
	Purpose string    `json:"purpose"`
	Licence string    `json:"licence"` // empty for an added model
	Added   bool      `json:"added"`

	// These place a chat model: "Qwen2.5", "1.5B", "int8". An added one has only a precision.
	Series    string `json:"series,omitempty"`
	Size      string `json:"size,omitempty"`
	Precision string `json:"precision,omitempty"`

	Installed     bool  `json:"installed"`
	Current       bool  `json:"current"`
	DownloadBytes int64 `json:"download_bytes"`
	// PartialBytes have come so far of a download that was stopped.
	PartialBytes int64 `json:"partial_bytes"`
	DiskBytes    int64 `json:"disk_bytes"`
	// MemoryBytes estimates what all of Storyshelf needs with this chat model.
	MemoryBytes int64 `json:"memory_bytes,omitempty"`
	// Warning is set when that is more than this machine can spare.
	Warning string `json:"warning,omitempty"`
	// Speed is nil until the model has answered here, with the present threads.
	Speed *Speed `json:"speed,omitempty"`
}

// Speed is a chat model's, in tokens a second.
type Speed struct {
	Read  float64 `json:"read"`
	Write float64 `json:"write"`
}

// Advice is what a short benchmark has found.
type Advice struct {
	Timed string `json:"timed"` // the model that was run, at Speed
	Speed Speed  `json:"speed"`
	// Waits are estimates for the models of its series, the least able first.
	Waits       []Wait `json:"waits"`
	Recommended string `json:"recommended"`
}

// Wait is how long a model takes over a usual question.
type Wait struct {
	Model   string  `json:"model"`
	Seconds float64 `json:"seconds"`
}

// ModelChoice asks for a model to become the current one.
type ModelChoice struct {
	ID    string `json:"id"`
	Force bool   `json:"force"` // load it despite its Warning
}

// OwnModel asks for a model on this machine to be added. Only Path is needed.
type OwnModel struct {
	Path string `json:"path"`
	Name string `json:"name,omitempty"`
	// Precision is for a chat model's safetensors: int8, int4 or f16.
	Precision string `json:"precision,omitempty"`
	// These are for an embedder whose own files do not give them.
	QueryPrefix   string  `json:"query_prefix,omitempty"`
	PassagePrefix string  `json:"passage_prefix,omitempty"`
	Pooling       Pooling `json:"pooling,omitempty"`
}

// Pooling is how an embedder makes one vector of a text's tokens.
type Pooling string

// The kinds of pooling.
const (
	PoolMean Pooling = "mean"
	PoolCLS  Pooling = "cls" // the first token's vector
)

// Readiness says which models the app needs and whether it has them.
type Readiness struct {
	Chat     Model   `json:"chat"`
	Encoders []Model `json:"encoders"`
	// Optional models are set up with the others, but Ready does not wait for them.
	Optional []Model `json:"optional"`
	// Fallback is the chat model to offer if the hub refuses Chat.
	Fallback Model `json:"fallback"`
	// Recommendation is set while Chat is Storyshelf's own choice, and not yet installed.
	Recommendation *Recommendation `json:"recommendation,omitempty"`
	Ready          bool            `json:"ready"`
}

// Recommendation explains the size that a first run offers.
type Recommendation struct {
	For string `json:"for"` // "4 cores and 17 GB of memory"
	// Larger would run here too, but its licence is for the user to accept.
	Larger *Model `json:"larger,omitempty"`
}
