package story

// Status says what adding a file did.
type Status string

// The outcomes of adding a file.
const (
	StatusAdded     Status = "added"
	StatusUpdated   Status = "updated"   // a known file has new text
	StatusUnchanged Status = "unchanged" // a known file has the same text
	StatusDuplicate Status = "duplicate" // the same text came from another file
	StatusFailed    Status = "failed"
)

// Addition reports on one file, or one row of a table, that was offered to the library.
type Addition struct {
	Path    string `json:"path"`
	Status  Status `json:"status"`
	ID      string `json:"id"`
	Title   string `json:"title"`
	Words   int    `json:"words"`
	DraftOf string `json:"draft_of,omitempty"` // as in Story
	Error   string `json:"error,omitempty"`
	// Notes are as in Contents.
	Notes []string `json:"notes,omitempty"`
}

// File is a file that waits to be read.
type File struct {
	Path  string
	Label string // for its stories
	Stamp string // changes when the file does
	// Watched is set when nobody asked for it. It may then be half written, or
	// hold a story that was removed.
	Watched bool
}

// Failure is a file that could not be read, and why.
type Failure struct {
	Path  string `json:"path"`
	Error string `json:"error"`
}

// Queue is the work that the library has before it.
type Queue struct {
	Files    int   `json:"files"`    // to be read
	Stories  int   `json:"stories"`  // to be embedded
	Passages int64 `json:"passages"` // of those stories
	Paused   bool  `json:"paused"`
	// Cancelled counts the stories that are found by their words alone, and the watched files left unread.
	Cancelled int `json:"cancelled"`
}

// WatchedFolder is a folder whose files the library follows.
type WatchedFolder struct {
	Path    string `json:"path"`
	Missing bool   `json:"missing"`
}

// Sketch holds the hash of a text's opening, and then those of a sample of its phrases.
// Texts that are much alike share much of their sketches.
type Sketch []int64
