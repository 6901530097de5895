package story

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
)

// Guide is what the notes on a story tell of it, as far as it may be told.
type Guide struct {
	StoryID string `json:"story_id"`
	Title   string `json:"title"`
	// SoFar ends at the reading place or the spoiler limit, and dwells on what came last.
	SoFar    []Claim          `json:"so_far"`
	Outline  []OutlineChapter `json:"outline"`
	Synopsis []Claim          `json:"synopsis"`
	Pitch    []Claim          `json:"pitch"`
	// Coverage counts the words that have a note, among those that may be told.
	Coverage Coverage `json:"coverage"`
	// Ready is set when the chat model has nothing left to read of them.
	Ready bool `json:"ready"`
	// SecondsLeft is how long the rest should take, and 0 if the model's speed is not known yet.
	SecondsLeft float64 `json:"seconds_left,omitempty"`
	// Notes say what the guide leaves out. Each is a sentence.
	Notes []string `json:"notes,omitempty"`
}

// OutlineChapter is what happens in one chapter.
type OutlineChapter struct {
	Chapter int `json:"chapter"`
	// Heading is empty in a story that is not divided.
	Heading   string  `json:"heading,omitempty"`
	Sentences []Claim `json:"sentences"`
}

// GuideRequest names a story, and says how much of it may be told.
type GuideRequest struct {
	Story        string `json:"story"` // an id or a title
	UntilChapter int    `json:"until_chapter,omitempty"`
	// AllowSpoilers lifts the story's own limit.
	AllowSpoilers bool `json:"allow_spoilers,omitempty"`
	// ToPlace stops at the reading place in a story that has no limit.
	ToPlace bool `json:"to_place,omitempty"`
}

// Note is what a chat model wrote on one section, less what the section did not bear out.
type Note struct {
	Model string `json:"model"`
	Facts []Fact `json:"facts"`
}

// Fact is one sentence of a Note.
type Fact struct {
	// Text is empty where the section speaks for itself, in the words of Support.
	Text string `json:"text,omitempty"`
	// Support counts from the section's start, so that it holds wherever an edit moves the section.
	Support Span `json:"support"`
	// Merit tells, from 0 to 1, how far it is sure, matters, and can be read alone.
	Merit float64 `json:"merit"`
}

// Statement is a sentence, and the passage that should bear it out.
type Statement struct{ Text, Passage string }

// Told returns sentences as one text.
func Told(sentences []Claim) string {
	var text strings.Builder
	for _, sentence := range sentences {
		text.WriteString(sentence.Text)
	}
	return strings.TrimSpace(text.String())
}

// Paragraphs divides a guide's sentences where a chapter ends, once there are enough for a paragraph.
func Paragraphs(sentences []Claim) (paragraphs [][]Claim) {
	const fewest, most = 5, 9
	for start, end := 0, 1; end <= len(sentences); end++ {
		if end == len(sentences) || end-start >= most || end-start >= fewest && sentences[end].Support.Chapter != sentences[end-1].Support.Chapter {
			paragraphs, start = append(paragraphs, sentences[start:end]), end
		}
	}
	return paragraphs
}

// OfNotes says how much of a text a guide rests on.
func (c Coverage) OfNotes() string {
	total := humanize.Comma(int64(c.WordsTotal))
	if c.WordsRead < c.WordsTotal {
		return fmt.Sprintf("From a model's notes on %s of %s words; the rest has not been read yet.", humanize.Comma(int64(c.WordsRead)), total)
	}
	return fmt.Sprintf("From a model's notes on all %s words.", total)
}
