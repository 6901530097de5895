package story

// Origin says how a story came to have a text.
type Origin string

// The ways in which a story gets a text.
const (
	OriginSave    Origin = "save"    // it was added, or its file was edited
	OriginReplace Origin = "replace" // a draft took the story's place
	OriginRestore Origin = "restore" // it is an earlier version again
)

// Version is one of the texts that a story has had.
type Version struct {
	// Version counts from 1, and stays the same when others are thinned out.
	Version int    `json:"version"`
	SavedAt string `json:"saved_at"` // RFC 3339
	Words   int    `json:"words"`
	Path    string `json:"path"` // the file that the text was read from
	Origin  Origin `json:"origin"`
	Current bool   `json:"current,omitempty"`
	// Lasting is set on an earlier version that is never thinned out.
	Lasting bool `json:"lasting,omitempty"`
	// CanUndo is set on the current version while the Replace that made it can be undone.
	CanUndo bool `json:"can_undo,omitempty"`
}

// VersionText is a version with all that its file said.
type VersionText struct {
	Version
	// Overruled is set while its file still has this text, which a Replace or a restore has displaced.
	Overruled bool      `json:"overruled,omitempty"`
	RowID     string    `json:"row_id,omitempty"`
	Title     string    `json:"title"`
	Author    string    `json:"author"`
	Chapters  []Chapter `json:"chapters"`
	Text      string    `json:"-"`
}

// Redline is what changed between two texts, without the long stretches that did not.
type Redline struct {
	Removed int      `json:"removed"` // words
	Added   int      `json:"added"`
	Changes []Change `json:"changes"`
}

// Change is a stretch of text with some words removed or added.
type Change struct {
	Chapter string `json:"chapter"` // its title in the later text, if that has several
	Skipped int    `json:"skipped"` // the unchanged words that are left out before it
	Runs    []Run  `json:"runs"`
}

// Run is some words that met the same fate.
type Run struct {
	Fate Fate   `json:"fate"`
	Text string `json:"text"`
}

// Fate says what an edit did to some words.
type Fate string

// The fates of words.
const (
	FateSame    Fate = "same"
	FateRemoved Fate = "removed"
	FateAdded   Fate = "added"
)
