package story

// Question is something asked of the stories in a scope.
type Question struct {
	Text  string `json:"text"`
	Scope Scope  `json:"scope"`
	// Model is an installed chat model to ask in place of the current one.
	Model string `json:"model,omitempty"`
	// Without holds the keys of chips that were taken off. Their words are read as ordinary words.
	Without []string `json:"without,omitempty"`
	// As is the key of an earlier answer's Other, to have the question read that way.
	As string `json:"as,omitempty"`
	// Like is the id of a story to find others like. Text is then only what the chat shows.
	Like string `json:"like,omitempty"`
	// Each asks every story in the scope apart, and gives a row for each.
	Each bool `json:"each,omitempty"`
	// Quote answers with the story's own words, as the reader model picks them, and with no chat model.
	Quote bool `json:"quote,omitempty"`
	// LookHarder reads much more of the stories before it answers.
	LookHarder bool `json:"look_harder,omitempty"`
	// AllowSpoilers lifts the stories' and the chat's limits. Scope's own still holds.
	AllowSpoilers bool `json:"allow_spoilers,omitempty"`
	// ToPlace stops at the reading place in each story that is partly read and has no limit.
	ToPlace bool `json:"to_place,omitempty"`

	// Chat is a saved chat to go on with. Without one, Save starts a new chat.
	Chat string `json:"chat,omitempty"`
	Save bool   `json:"save,omitempty"`
	// Again is a turn of Chat that this question repeats. Another Model's answer
	// is kept beside that turn's; any other takes its place.
	Again string `json:"again,omitempty"`
}

// Scope limits a question to part of the library. Its fields intersect, and
// the zero value is the whole library.
type Scope struct {
	Stories      []string `json:"stories,omitempty"` // ids or titles; ids once resolved
	Genre        string   `json:"genre,omitempty"`
	Label        string   `json:"label,omitempty"`
	UntilChapter int      `json:"until_chapter,omitempty"`
	// None is set when the question's own words have ruled out every story.
	None bool `json:"none,omitempty"`
}

// MatchesNothing reports whether a resolved scope has no story left in it.
func (s Scope) MatchesNothing() bool {
	return s.None || (s.Genre != "" || s.Label != "") && len(s.Stories) == 0
}

// Chip is a filter that was read in a question's words.
type Chip struct {
	Kind  ChipKind `json:"kind"`
	Key   string   `json:"key"` // for Question.Without
	Label string   `json:"label"`
}

// ChipKind says what a Chip filters by.
type ChipKind string

// The kinds of chip.
const (
	ChipStory   ChipKind = "story"
	ChipAuthor  ChipKind = "author"
	ChipGenre   ChipKind = "genre"
	ChipChapter ChipKind = "chapter"
	ChipLength  ChipKind = "length"
	ChipLabel   ChipKind = "label"
	ChipState   ChipKind = "state"
	// ChipEarlier is the story and person kept from the turn before.
	ChipEarlier ChipKind = "earlier"
)
