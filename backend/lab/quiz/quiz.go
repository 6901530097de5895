// Package quiz reads questions with known answers, in FairytaleQA's layout: a
// folder with questions.jsonl and stories/. It also reads wordings with known routes.
package quiz

import (
	"io/fs"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// FileName is the file that holds a folder's own questions.
const FileName = "questions.jsonl"

// Question is one line of questions.jsonl.
type Question struct {
	ID       string   `json:"id"`
	Story    string   `json:"story"` // a file in stories/
	Text     string   `json:"question"`
	Answers  []string `json:"answers"`
	Explicit bool     `json:"explicit"` // the answer stands in the text
	// Kind is any name by which a benchmark is to group it.
	Kind string `json:"kind"`
	// Paraphrased questions share few words with the text.
	Paraphrased bool `json:"paraphrased"`
	// Accept lists key phrases, any of which makes an answer right.
	Accept []string `json:"accept"`
	// Evidence holds the byte ranges of the story's file that have the answer.
	Evidence [][2]int `json:"evidence"`
	// Unanswerable questions have no answer in the story, and none here.
	Unanswerable bool `json:"unanswerable"`
}

// Read returns the questions in a folder.
func Read(folder fs.FS) ([]Question, error) { return ReadFile(folder, FileName) }

// ReadFile returns the questions in a file of any name.
func ReadFile(folder fs.FS, name string) ([]Question, error) {
	return readLines[Question](folder, name)
}

func (q Question) fault() string {
	switch {
	case q.Text == "" || q.Story == "" || len(q.Answers) == 0 && !q.Unanswerable:
		return "lacks its question, story or answers; add them"
	case q.Unanswerable && len(q.Answers) > 0:
		return "is unanswerable, yet has answers; remove one or the other"
	}
	return ""
}

// Accepts reports whether answer holds one of the key phrases, stem for stem.
func (q Question) Accepts(answer string) bool {
	spaced := func(text string) string { return " " + strings.Join(terms.Stems(text), " ") + " " }
	return slices.ContainsFunc(q.Accept, func(phrase string) bool { return strings.Contains(spaced(answer), spaced(phrase)) })
}
