package story

// Settings are the user's choices, under the names that the settings file uses.
type Settings struct {
	Model       string     `json:"model"`    // empty for the default
	Embedder    string     `json:"embedder"` // empty for the default
	Threads     int        `json:"threads"`  // 0 for one on each performance core
	Kernel      Kernel     `json:"kernel"`
	ModelCheck  ModelCheck `json:"model_check"`
	ContextSize int        `json:"context_size"`
	Evidence    Budget     `json:"evidence"`
	// UnloadAfter is how many idle minutes free the chat model's memory; 0 for never.
	UnloadAfter int `json:"unload_after"`
	// ReadAheadMB is the disk budget for reading ahead; 0 turns that off.
	ReadAheadMB int    `json:"read_ahead_mb"`
	Theme       string `json:"theme"`
	TextSize    string `json:"text_size"`
	DataFolder  string `json:"data_folder"` // empty for the usual place

	Store        StoreKind `json:"store"`
	QdrantBinary string    `json:"qdrant_binary"`
	QdrantURL    string    `json:"qdrant_url"`
	QdrantAPIKey string    `json:"qdrant_api_key"`
	QdrantCAFile string    `json:"qdrant_ca_file"`

	OTLPEndpoint string `json:"otlp_endpoint"` // empty to send no traces
	OTLPHeaders  string `json:"otlp_headers"`
}

// Setting is one of the Settings, as text.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Help  string `json:"help"`
}

// Kernel says whose code does the chat model's arithmetic.
type Kernel string

// The kernels.
const (
	KernelAuto  Kernel = "auto"  // Storyshelf's own where the processor can run it, or else stock
	KernelStock Kernel = "stock" // llama.cpp's
)

// ModelCheck says whether a chat model must give a known answer before it is first used.
type ModelCheck string

// The choices of ModelCheck.
const (
	ModelCheckOn  ModelCheck = "on"
	ModelCheckOff ModelCheck = "off"
)

// Budget says how much of the text the chat model reads for an answer.
type Budget string

// The evidence budgets.
const (
	BudgetQuick    Budget = "quick"
	BudgetThorough Budget = "thorough"
)

// StoreKind names a vector store.
type StoreKind string

// The vector stores.
const (
	StoreAuto    StoreKind = "auto" // bundled Qdrant where there is one, or else built-in
	StoreBuiltIn StoreKind = "built-in"
	StoreBundled StoreKind = "bundled"
	StoreServer  StoreKind = "server"
)

// StoreStatus tells how passages are being searched by meaning.
type StoreStatus struct {
	// Chosen is what the settings come to, and InUse what would serve a question now.
	Chosen StoreKind `json:"chosen"`
	InUse  StoreKind `json:"in_use"`
	// Name describes the store in use: "Qdrant 1.16.3 at localhost:6334".
	Name string `json:"name"`
	// Notice says why the chosen store has failed.
	Notice string `json:"notice,omitempty"`
	// Warning says what leaves this machine.
	Warning string `json:"warning,omitempty"`
}

// Machine is what the settings have to work with.
type Machine struct {
	MemoryBytes int64 `json:"memory_bytes"`
	// AutoThreads is what Settings.Threads of 0 comes to.
	AutoThreads  int    `json:"auto_threads"`
	MaxThreads   int    `json:"max_threads"`
	SettingsFile string `json:"settings_file"`
	DataFolder   string `json:"data_folder"`
	ModelFolder  string `json:"model_folder"`
	// HasQdrant is set when there is a Qdrant binary to run.
	HasQdrant bool `json:"has_qdrant"`
}
