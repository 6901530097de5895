// Package story is the vocabulary that the rest of Storyshelf shares.
//
// Its JSON names are the ones that commands print and the window reads, so
// they are part of the public contract.
package story

// Story is what the catalogue knows about one story.
type Story struct {
	ID     string   `json:"id"`
	Title  string   `json:"title"`
	Author string   `json:"author"`
	Path   string   `json:"path"` // empty for a sample story
	Words  int      `json:"words"`
	Genres []string `json:"genres"`
	// GenreSource is empty until the story is tagged, and for a text that is not
	// English fiction. GenreUnsure marks a prediction that is only a best guess.
	GenreSource TagSource `json:"genre_source,omitempty"`
	GenreUnsure bool      `json:"genre_unsure,omitempty"`
	Labels      []string  `json:"labels"`
	// Remark is a person's own note on the story.
	Remark string `json:"note,omitempty"`
	// State follows the reading place, unless a person has set it, which StateMarked tells.
	State       ReadingState `json:"state"`
	StateMarked bool         `json:"state_marked,omitempty"`
	// RowID is the story's own id in the table that it came from. Other tables may use it too.
	RowID   string `json:"row_id,omitempty"`
	AddedAt string `json:"added_at"` // RFC 3339
	// Unindexed counts the passages that cannot yet be found by their meaning.
	Unindexed int `json:"unindexed,omitempty"`
	// DraftOf is a story with nearly the same text, which this one is offered to replace.
	DraftOf string `json:"draft_of,omitempty"`
	// Version is the number of the text in the story's history.
	Version int `json:"version,omitempty"`
	// These are what its file says, whatever a person has set.
	FileTitle  string   `json:"-"`
	FileAuthor string   `json:"-"`
	FileGenres []string `json:"-"`
	// Untitled is set when the file has no title, and its name or its first words stand in.
	Untitled bool `json:"-"`
	Places
}

// Document is a story with its text.
type Document struct {
	Story
	Text     string    `json:"text"`
	Chapters []Chapter `json:"chapters"` // at least one, each ending where the next starts
	// Corrections are those that a person has made to Chapters.
	Corrections []Correction `json:"corrections,omitempty"`
	// CastCorrections are those that a person has made to its characters, oldest first.
	CastCorrections []CastCorrection `json:"cast_corrections,omitempty"`
	// OldChapters is set if release 1.0.0 found them, and nobody has taken or declined today's.
	OldChapters bool `json:"-"`
	// CutChapter is the chapter that a spoiler limit ends in the middle of, if there is one.
	CutChapter int `json:"-"`
}

// Span is a range of bytes in a story's text. End is exclusive.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Of returns the part of text that the span covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// Overlaps reports whether two spans have a byte in common.
func (s Span) Overlaps(other Span) bool { return s.Start < other.End && other.Start < s.End }

// Pick is the bytes of a passage that best answer a question.
type Pick struct {
	Span
	// Margin is the span's start and end logits, less those of "no answer".
	Margin float64 `json:"margin"`
}

// Passage is a stretch of one chapter of a story.
type Passage struct {
	StoryID string `json:"story_id"`
	Title   string `json:"title"`
	Chapter int    `json:"chapter"` // as a Part's Number
	// Heading is its Part's, and empty in a story that is not divided.
	Heading string `json:"heading,omitempty"`
	Span
	Text  string  `json:"text"`
	Score float64 `json:"score"` // from 0 to 1; comparable within one result only
}

// StoredPassage is a passage that the library has indexed.
type StoredPassage struct {
	ID int64
	Passage
}
