// Package genre tells a text's genre, keeps the library's predicted tags up to
// date, and learns from what people teach it.
package genre

import (
	"crypto/sha256"
	"encoding/hex"
	"math"
	"slices"

	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/story"
)

// NotFiction labels an example of what should get no genre at all.
const NotFiction = "not fiction"

// Classifier is one version of the genre classifier, with all that is needed to
// teach it more. It never changes once it has been made.
type Classifier struct {
	manifest
	// ID names this version, and EncoderID its adapter.
	ID, EncoderID string
	Adapter       setfit.Adapter

	head setfit.Head // a class for each genre
	gate setfit.Head // fiction or not; empty if no example was NotFiction
}

// manifest is the part of a Classifier that is stored as JSON.
type manifest struct {
	Summary string   `json:"summary"`
	Genres  []string `json:"genres"` // sorted
	// FromScratch is set when it owes nothing to the built-in classifier.
	FromScratch bool        `json:"from_scratch,omitempty"`
	Yours       story.Score `json:"yours"`
	BuiltIn     story.Score `json:"built_in"`
	Examples    []example   `json:"examples"`
	Members     Members     `json:"members,omitempty"`
}

// origin says where an example came from.
type origin string

const (
	fromBuiltIn origin = ""
	fromLesson  origin = "lesson"
	fromTag     origin = "tag"
)

// example is a labelled text.
type example struct {
	Genre  string `json:"genre"`
	Origin origin `json:"origin,omitempty"`
	Digest string `json:"digest"` // of the whole text
	// Group is shared by texts that must not be used to test each other.
	Group string `json:"group,omitempty"`
	// Fold is noFold until the example has been given one.
	Fold  int `json:"fold"`
	Count int `json:"count"` // of windows
	// Windows are stored only for a lesson's examples. The others are found again
	// by their digests, so that a story's text leaves with the story.
	Windows []string `json:"windows,omitempty"`

	// vector is what the encoder makes of the text, and unseen what one that was
	// tuned without the example's fold makes of it.
	vector, unseen []float32
}

func newExample(row story.LabelledText, from origin) example {
	spans, _ := survey(row.Text)
	e := example{Genre: story.GenreName(row.Genre), Origin: from, Digest: digest([]byte(row.Text)), Count: len(spans), Windows: excerpts(row.Text, spans)}
	if row.Author != "" {
		e.Group = digest([]byte(story.GenreName(row.Author)))
	}
	return e
}

// weight grows as the noise in the example's vector shrinks. A person's own
// examples count for more, or a correction would be lost among the built-in ones.
func (e example) weight() float64 { return e.emphasis() * math.Sqrt(float64(e.Count)) }

func (e example) emphasis() float64 {
	if e.Origin == fromBuiltIn {
		return 1
	}
	return 4
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Describe returns what people are shown of the classifier.
func (c *Classifier) Describe() story.Classifier {
	genres := make([]story.GenreInfo, len(c.Genres))
	for i, name := range c.Genres {
		genres[i].Name = name
	}
	for _, e := range c.Examples {
		switch i := slices.Index(c.Genres, e.Genre); {
		case i < 0:
		case e.Origin == fromBuiltIn:
			genres[i].BuiltIn++
		default:
			genres[i].Yours++
		}
	}
	return story.Classifier{Summary: c.Summary, Genres: genres, Yours: c.Yours, BuiltIn: c.BuiltIn}
}
