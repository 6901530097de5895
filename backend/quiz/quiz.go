// Package quiz reads questions with known answers, in FairytaleQA's layout: a
// folder with questions.jsonl and stories/.
package quiz

import (
	"io/fs"
	"slices"
	"strings"

	"storyshelf/backend/jsonl"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// Question is one line of questions.jsonl.
type Question struct {
	ID       string   `json:"id"`
	Story    string   `json:"story"` // a file in stories/
	Text     string   `json:"question"`
	Answers  []string `json:"answers"`
	Explicit bool     `json:"explicit"` // the answer stands in the text
	// Paraphrased questions share few words with the text.
	Paraphrased bool `json:"paraphrased"`
	// Accept lists key phrases, any of which makes an answer right.
	Accept []string `json:"accept"`
}

// Read returns the questions in a folder.
func Read(folder fs.FS) ([]Question, error) {
	const name = "questions.jsonl"
	file, err := folder.Open(name)
	if err != nil {
		return nil, story.Errorf(story.CodeInvalid, "That folder has no %s; name one that holds it and a stories folder.", name).Because(err)
	}
	defer file.Close()

	var questions []Question
	for line, err := range jsonl.Read[Question](name, file) {
		if err != nil {
			return nil, err
		}
		q := line.Value
		if q.Text == "" || q.Story == "" || len(q.Answers) == 0 {
			return nil, story.Errorf(story.CodeInvalid, "Line %d of %s lacks its question, story or answers; add them.", line.Number, name)
		}
		questions = append(questions, q)
	}
	if len(questions) == 0 {
		return nil, story.Errorf(story.CodeInvalid, "%s holds no questions; add some.", name)
	}
	return questions, nil
}

// Accepts reports whether answer holds one of the key phrases, stem for stem.
func (q Question) Accepts(answer string) bool {
	spaced := func(text string) string { return " " + strings.Join(terms.Stems(text), " ") + " " }
	return slices.ContainsFunc(q.Accept, func(phrase string) bool { return strings.Contains(spaced(answer), spaced(phrase)) })
}
