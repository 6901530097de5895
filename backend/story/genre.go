package story

import "strings"

// GenreName returns the one spelling of a genre's name that is stored and compared.
func GenreName(name string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(name, "’", "'"))), " ")
}

// UnknownGenre is the error for a name that is not among the known ones.
func UnknownGenre(name string, known []string) *Error {
	return Errorf(CodeUnknown, "There is no genre called “%s”; add it first, or choose one of: %s.", name, strings.Join(known, ", "))
}

// TagSource says who gave a story its genres.
type TagSource string

// The sources of a tag. A story with no genres has none.
const (
	TagPredicted TagSource = "predicted"
	TagFile      TagSource = "file"   // the story's row in a table, which no prediction overwrites
	TagPerson    TagSource = "person" // never overwritten by a prediction
)

// Guess is a genre and its chance of being right.
type Guess struct {
	Name        string  `json:"name"`
	Probability float64 `json:"probability"`
}

// Excerpt is a stretch of a text that need not be in the library.
type Excerpt struct {
	Span
	Text string `json:"text"`
}

// Doubt says why a verdict is unsure.
type Doubt string

// The reasons to be unsure. After any but DoubtUndecided the genres mean little.
const (
	DoubtUndecided  Doubt = "undecided"
	DoubtTooShort   Doubt = "too_short"
	DoubtNotEnglish Doubt = "not_english"
	DoubtNotFiction Doubt = "not_fiction"
)

// Verdict is what the classifier makes of a text.
type Verdict struct {
	Genres []Guess `json:"genres"` // the likeliest three, best first
	Unsure bool    `json:"unsure"`
	Doubt  Doubt   `json:"doubt,omitempty"`
	// Evidence holds the passages that speak most for the first genre, best first.
	Evidence []Excerpt `json:"evidence"`
}

// Classified reports on one file, or pasted text, that was classified.
type Classified struct {
	Path  string `json:"path"`
	Title string `json:"title"`
	Words int    `json:"words"`
	Verdict
	Error string `json:"error,omitempty"`
}

// GenreReading is what a genre encoder made of a text.
type GenreReading struct {
	Vectors [][]float32 // one for each window
	Doubt   Doubt       // from the words alone
}

// Prediction is a classifier's tag for a story. Genre is empty if none fits.
type Prediction struct {
	StoryID string
	Genre   string
	Unsure  bool
}
