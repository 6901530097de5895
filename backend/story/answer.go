package story

import "slices"

// Kind says where an answer came from.
type Kind string

// The kinds of answer.
const (
	KindPassages  Kind = "passages"
	KindCatalogue Kind = "catalogue"
	KindSummary   Kind = "summary"
	KindNotFound  Kind = "not_found"
	KindHelp      Kind = "help"
)

// MostListed is how many stories an answer lists, which keeps a saved chat, and the page, to a size that can be read.
const MostListed = 200

// Answer is the reply to a Question.
type Answer struct {
	Text  string `json:"answer"`
	Kind  Kind   `json:"kind"`
	Route Route  `json:"route"`
	// Citations are the sentences that support Text, best first, or on the
	// mentions route every match, in story order.
	Citations []Passage `json:"citations"`
	// Sentences are Text in pieces, where the chat model wrote it.
	Sentences []Claim `json:"sentences,omitempty"`
	// Unsupported is set when no sentence that the model read bears Text out.
	Unsupported bool `json:"unsupported,omitempty"`
	// Nearest are the closest passages, given in place of citations.
	Nearest []Passage `json:"nearest,omitempty"`
	// CanLookHarder is set on a "not found" that more reading might change.
	CanLookHarder bool `json:"can_look_harder,omitempty"`
	// Quote is the best passage, with the reader model's pick marked. Quoted is set when Text is that pick, and nobody's verdict.
	Quote  *Line `json:"quote,omitempty"`
	Quoted bool  `json:"quoted,omitempty"`
	// Truncated is set when Text ends at the length limit, in mid-sentence.
	Truncated bool `json:"truncated,omitempty"`
	// More is set when "Tell me more" can add to it.
	More bool `json:"more,omitempty"`

	// Stories are the ones listed, ranked, or offered for a title that is not on the shelf.
	Stories []Listed `json:"stories,omitempty"`
	// Like is the story that Stories resemble.
	Like        string          `json:"like,omitempty"`
	Chapters    []ListedChapter `json:"chapters,omitempty"`
	Stats       *Stats          `json:"stats,omitempty"`
	Occurrences *Occurrences    `json:"occurrences,omitempty"`
	Cast        []Character     `json:"cast,omitempty"`
	Rows        []Row           `json:"rows,omitempty"`
	Coverage    *Coverage       `json:"coverage,omitempty"`
	// Outline is Sentences again, by chapter, where an outline was asked for.
	Outline []OutlineChapter `json:"outline,omitempty"`
	// FromGuide is set when a summary is made of the notes of the story's guide.
	FromGuide bool `json:"from_guide,omitempty"`
	// CanGuide is set on a summary that the story's guide, once made, would tell better.
	CanGuide bool `json:"can_guide,omitempty"`
	// CanPassPlace is set if only the question's ToPlace kept some text from it.
	CanPassPlace bool `json:"can_pass_place,omitempty"`
	// Notes say what the answer rests on, or leaves out. Each is a sentence.
	Notes []string `json:"notes,omitempty"`
	// Cached is set when it was written earlier, for the same text, model and scope.
	Cached bool `json:"cached,omitempty"`
	// ReadAhead is set when the model answered from a section that it had read before the question.
	ReadAhead bool `json:"read_ahead,omitempty"`

	// Understood is the question as it was put to the text, if that is not as typed.
	Understood string `json:"understood,omitempty"`
	// Named are the characters in the question, whom a follow-up may call "he" or "she".
	Named []string `json:"named,omitempty"`
	Chips []Chip   `json:"chips,omitempty"`
	Other *Other   `json:"other,omitempty"`
	Scope Scope    `json:"scope"`
	Model string   `json:"model"` // empty when no chat model was asked
	// Limits are those that held for the stories in Scope.
	Limits []Limit `json:"limits,omitempty"`
	// KeptAs is the key that the library keeps it under, if it took long to write.
	KeptAs string `json:"-"`
	// Chat and Turn say where it was saved.
	Chat string `json:"chat,omitempty"`
	Turn string `json:"turn,omitempty"`
	// Notice says why the built-in store stood in for Qdrant.
	Notice string `json:"notice,omitempty"`
	Usage
	Timings Timings `json:"ms"`
	Trace   *Trace  `json:"trace,omitempty"`
}

// About lists the stories that an answer was asked of alone, or quotes.
func (a Answer) About() []string {
	ids := []string{a.Like}
	if len(a.Scope.Stories) == 1 {
		ids = append(ids, a.Scope.Stories[0])
	}
	for _, quoted := range slices.Concat(a.Citations, a.Nearest) {
		ids = append(ids, quoted.StoryID)
	}
	for _, chapter := range a.Chapters {
		ids = append(ids, chapter.StoryID)
	}
	if a.Stats != nil {
		ids = append(ids, a.Stats.StoryID)
	}
	if a.Occurrences != nil {
		for _, counted := range a.Occurrences.Stories {
			ids = append(ids, counted.StoryID)
		}
	}
	if a.Quote != nil {
		ids = append(ids, a.Quote.StoryID)
	}
	for _, claim := range a.Sentences {
		if claim.Support != nil {
			ids = append(ids, claim.Support.StoryID)
		}
	}
	for _, character := range a.Cast {
		ids = append(ids, character.First.StoryID)
	}
	for _, row := range a.Rows {
		ids = append(ids, row.StoryID)
	}
	for _, listed := range a.Stories {
		if listed.Passage != nil {
			ids = append(ids, listed.ID)
		}
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return id == "" })
}

// Other is a second way to read a question, which was nearly as likely as the one taken.
type Other struct {
	Key   string `json:"key"`   // for Question.As
	Label string `json:"label"` // an order, such as "Count the stories"
}

// Claim is one sentence of an answer, with the space after it.
type Claim struct {
	Text string `json:"text"`
	// Support is the story's sentence that bears it out, if any does.
	Support *Passage `json:"support,omitempty"`
	// Quoted is set when Text is the story's own sentence, in quotation marks, as nothing written about it held up.
	Quoted bool `json:"quoted,omitempty"`
	// Misquoted holds what it puts in quotation marks that the story does not say.
	Misquoted []string `json:"misquoted,omitempty"`
}

// Listed is a story in an answer's list.
type Listed struct {
	Story
	// Passage is its best one, where stories are ranked.
	Passage *Passage `json:"passage,omitempty"`
	// Reason says what it shares with the story that it is like.
	Reason string `json:"reason,omitempty"`
}

// ListedChapter is a chapter in an answer's list, with its heading as Text.
type ListedChapter struct {
	Passage
	Words int `json:"words,omitempty"` // missing from a turn of library format 5
	// Partial is set when a spoiler limit withholds the rest of it.
	Partial bool `json:"partial,omitempty"`
}

// Character is one of a story's cast.
type Character struct {
	Name    string   `json:"name"`
	Aliases []string `json:"aliases,omitempty"`
	// First is the sentence of the first appearance.
	First    Passage `json:"first"`
	Mentions []Span  `json:"mentions"` // of the name alone, in story order
}

// Coverage says how much of the text a summary was written from.
type Coverage struct {
	WordsRead  int `json:"words_read"`
	WordsTotal int `json:"words_total"`
}

// Usage counts the tokens behind an answer.
type Usage struct {
	PromptTokens int `json:"prompt_tokens"` // the cached ones included
	CachedTokens int `json:"cached_tokens"`
	OutputTokens int `json:"output_tokens"`
	// GuessedTokens are the output tokens that were foreseen from the passages, and so took no step of their own.
	GuessedTokens int `json:"guessed_tokens,omitempty"`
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
	Gist       *Gist     `json:"gist,omitempty"`
	Passages   []Passage `json:"passages,omitempty"`   // what the model is about to read
	Understood string    `json:"understood,omitempty"` // the question, if its words were mended
	Quote      *Line     `json:"quote,omitempty"`      // the best of them, to read meanwhile
	Progress   *Progress `json:"progress,omitempty"`   // looking harder, loading the model, or reading the prompt
	Text       string    `json:"text,omitempty"`       // the next piece of the answer
	Rows       []Row     `json:"rows,omitempty"`       // first every row, then each that changes
}

// Gist is how a question was understood.
type Gist struct {
	Route Route  `json:"route"`
	Chips []Chip `json:"chips,omitempty"`
}
