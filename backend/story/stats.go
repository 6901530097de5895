package story

// Stats measure as much of a story as may be told.
type Stats struct {
	StoryID string `json:"story_id"`
	Title   string `json:"title"`
	Figures
	Chapters []ChapterStats `json:"chapters"`
	// Notes say what was left out, where there is no Answer to say it.
	Notes []string `json:"notes,omitempty"`
	// CanPassPlace is set if they stop only because of the reading place.
	CanPassPlace bool `json:"can_pass_place,omitempty"`
}

// ChapterStats measure one chapter.
type ChapterStats struct {
	Chapter int    `json:"chapter"` // counts from 1
	Title   string `json:"title"`
	Figures
	// Partial is set when a spoiler limit withholds the rest of it.
	Partial bool `json:"partial,omitempty"`
}

// Figures measure a stretch of text.
type Figures struct {
	Words          int    `json:"words"`
	ReadingMinutes int    `json:"reading_minutes"`
	ReadingTime    string `json:"reading_time"` // "about 4 h 10 min"
	Sentences      int    `json:"sentences"`
	// SentenceLength is the mean, and like LongestSentence is in words.
	SentenceLength  float64 `json:"sentence_length"`
	LongestSentence int     `json:"longest_sentence"`
	// Dialogue is the share of the words that are spoken, in quotation marks or after a dash, from 0 to 1.
	Dialogue        float64 `json:"dialogue"`
	RepeatedWords   []Tally `json:"repeated_words"`
	RepeatedPhrases []Tally `json:"repeated_phrases"`
}

// Tally is how often some words occur.
type Tally struct {
	Text  string `json:"text"`
	Count int    `json:"count"`
}
