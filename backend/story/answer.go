package story

// Question is something asked of the stories in a scope.
type Question struct {
	Text  string `json:"text"`
	Scope Scope  `json:"scope"`
	// Model is an installed chat model to ask in place of the current one.
	Model string `json:"model,omitempty"`
}

// Scope limits a question to part of the library. Its fields intersect, and
// the zero value is the whole library.
type Scope struct {
	Stories      []string `json:"stories,omitempty"` // ids or titles; ids once resolved
	Genre        string   `json:"genre,omitempty"`
	Label        string   `json:"label,omitempty"`
	UntilChapter int      `json:"until_chapter,omitempty"`
}

// MatchesNothing reports whether a resolved scope has no story left in it.
func (s Scope) MatchesNothing() bool { return (s.Genre != "" || s.Label != "") && len(s.Stories) == 0 }

// Kind says where an answer came from.
type Kind string

// The kinds of answer.
const (
	KindPassages Kind = "passages"
	KindNotFound Kind = "not_found"
)

// Answer is the reply to a Question.
type Answer struct {
	Text string `json:"answer"`
	Kind Kind   `json:"kind"`
	// Citations are the sentences that support Text, best first.
	Citations []Passage `json:"citations"`
	// Unsupported is set when no sentence that the model read bears Text out.
	Unsupported bool `json:"unsupported,omitempty"`
	// Nearest are the closest passages, given in place of citations.
	Nearest []Passage `json:"nearest,omitempty"`
	// Truncated is set when Text ends at the length limit.
	Truncated bool   `json:"truncated,omitempty"`
	Scope     Scope  `json:"scope"`
	Model     string `json:"model"`
	// Notice says why the built-in store stood in for Qdrant.
	Notice string `json:"notice,omitempty"`
	Usage
	Timings Timings `json:"ms"`
}

// Usage counts the tokens behind an answer.
type Usage struct {
	PromptTokens int `json:"prompt_tokens"` // the cached ones included
	CachedTokens int `json:"cached_tokens"`
	OutputTokens int `json:"output_tokens"`
}

// Timings holds the milliseconds that each stage of an answer took.
// FirstToken and Total count from when the question was asked.
type Timings struct {
	Understand float64 `json:"understand"`
	Embed      float64 `json:"embed"`
	Retrieve   float64 `json:"retrieve"`
	Select     float64 `json:"select"`
	Generate   float64 `json:"generate"`
	FirstToken float64 `json:"first_token"`
	Total      float64 `json:"total"`
}

// Update is news of an answer that is still being made. One field is set.
type Update struct {
	Passages []Passage `json:"passages,omitempty"` // what the model is about to read
	Progress *Progress `json:"progress,omitempty"` // loading the model, or reading the prompt
	Text     string    `json:"text,omitempty"`     // the next piece of the answer
}
