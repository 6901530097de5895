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

// KindYesOrNo marks a question whose answer must begin with its key phrase.
const KindYesOrNo = "yes or no"

// Question is one line of questions.jsonl.
type Question struct {
	ID       string   `json:"id"`
	Story    string   `json:"story"` // a file in stories/
	Text     string   `json:"question"`
	Answers  []string `json:"answers"`
	Explicit bool     `json:"explicit"` // the answer stands in the text
	// Kind is any name by which a report is to group it.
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
	case q.Text == "" || q.Story == "" || len(q.Expected()) == 0 && !q.Unanswerable:
		return "lacks its question, its story, or both answers and key phrases; add them"
	case q.Unanswerable && len(q.Answers) > 0:
		return "is unanswerable, yet has answers; remove one or the other"
	}
	return ""
}

// Expected returns the reference answers, or failing those the key phrases.
func (q Question) Expected() []string {
	if len(q.Answers) > 0 {
		return q.Answers
	}
	return q.Accept
}

// Accepts reports whether answer holds one of the key phrases. Beside reference answers they are
// compared stem for stem. Alone they spell out every form, and are taken as they stand, in any letter case.
func (q Question) Accepts(answer string) bool {
	spaced := func(words []string) string { return " " + strings.Join(words, " ") + " " }
	return slices.ContainsFunc(q.Accept, func(phrase string) bool {
		switch {
		case q.Kind == KindYesOrNo: // by whole words, as "Nobody knows" is not "no"
			return strings.HasPrefix(spaced(terms.Words(answer)), spaced(terms.Words(phrase)))
		case len(q.Answers) == 0:
			return strings.Contains(strings.ToLower(answer), strings.ToLower(phrase))
		}
		return strings.Contains(spaced(terms.Stems(answer)), spaced(terms.Stems(phrase)))
	})
}
