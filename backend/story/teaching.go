package story

// Lesson is a change to the classifier. Every lesson also takes in the tags
// that people have set, so the zero value learns from those alone.
type Lesson struct {
	// Add is a genre of the user's own.
	Add *NewGenre `json:"add,omitempty"`
	// Remove names a genre to forget.
	Remove string `json:"remove,omitempty"`
	// Files hold labelled examples. Their genres become the only ones, unless
	// KeepGenres is set.
	Files      []string `json:"files,omitempty"`
	KeepGenres bool     `json:"keep_genres,omitempty"`
	// FromScratch starts from the untuned encoder, with the examples in Files alone.
	FromScratch bool `json:"from_scratch,omitempty"`
	// Tune trains the encoder too, which takes minutes. The head alone takes seconds.
	Tune bool   `json:"tune,omitempty"`
	Seed uint64 `json:"seed,omitempty"`
}

// NewGenre describes a genre, and names stories in the library that belong to it.
type NewGenre struct {
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Stories     []string `json:"stories"` // ids or titles
}

// Classifier describes one version of the genre classifier.
type Classifier struct {
	Summary string      `json:"summary"` // what made this version
	Genres  []GenreInfo `json:"genres"`
	// Yours and BuiltIn are cross-validated: each example is judged by an encoder
	// and a head that were trained without it.
	Yours   Score `json:"yours"`
	BuiltIn Score `json:"built_in"`
}

// GenreInfo counts the examples behind one of a classifier's genres.
type GenreInfo struct {
	Name    string `json:"name"`
	Yours   int    `json:"yours"`
	BuiltIn int    `json:"built_in"`
}

// Score counts right answers. Total is 0 where nothing could be judged.
type Score struct {
	Right int `json:"right"`
	Total int `json:"total"`
}

// Teaching is the classifier in use, and any that waits to replace it.
type Teaching struct {
	Current Classifier `json:"current"`
	Taught  bool       `json:"taught"` // Current is not the one that ships with the app
	CanUndo bool       `json:"can_undo"`
	CanRedo bool       `json:"can_redo"`
	Lineage
	// Proposed is the outcome of the lessons that have not been applied yet.
	Proposed *Classifier `json:"proposed,omitempty"`
	Preview
}

// Lineage is the classifier's versions, and the ways on from the one in use.
type Lineage struct {
	Versions []ClassifierVersion `json:"versions"` // oldest first
	Version  int                 `json:"version"`  // in use
	// UndoTo is the version that this one was applied over, and RedoTo one that was applied over this.
	UndoTo *int `json:"undo_to,omitempty"`
	RedoTo *int `json:"redo_to,omitempty"`
	// ProposedFrom is the version that the proposal was built on, unless that is in use.
	ProposedFrom *int `json:"proposed_from,omitempty"`
}

// ClassifierVersion is a classifier that has been applied. Version 0 is the built-in one.
type ClassifierVersion struct {
	Version   int    `json:"version"`
	ID        string `json:"-"`
	Summary   string `json:"summary"`
	AppliedAt string `json:"applied_at,omitempty"` // RFC 3339
	InUse     bool   `json:"in_use"`
}

// Preview is all that applying a proposal would do to the tags in the library.
type Preview struct {
	// Changes are of genre. In UnsureChanges the genre stays, and is newly marked as unsure or newly not.
	Changes       []TagChange `json:"changes"`
	UnsureChanges []TagChange `json:"unsure_changes"`
	// Seal differs between any two previews that do, or that are of different proposals.
	Seal string `json:"seal,omitempty"`
}

// TagChange is a story's genres before and after, with commas between them. Either may be empty.
type TagChange struct {
	StoryID    string `json:"story_id"`
	Title      string `json:"title"`
	From       string `json:"from"`
	To         string `json:"to"`
	FromUnsure bool   `json:"from_unsure,omitempty"`
	ToUnsure   bool   `json:"to_unsure,omitempty"`
}

// Versions names the stored classifiers. The built-in one has no id.
type Versions struct {
	Current  string
	Proposed string // empty if there is no proposal
	CanUndo  bool
}

// LabelledText is a row of a table of examples.
type LabelledText struct {
	Author, Genre, Text string
}
