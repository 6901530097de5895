// Package eval asks a shelf questions with known answers, and scores it.
package eval

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"storyshelf/backend/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Result is how one question went.
type Result struct {
	Question quiz.Question
	Answer   story.Answer // zero if only the passages were asked for
	// Held is set if the passages had the words of a reference answer.
	Held bool
}

// Sample returns a seeded choice of the questions, in their original order, or
// all of them if size is 0.
func Sample(questions []quiz.Question, size int, seed uint64) []quiz.Question {
	if size == 0 || size >= len(questions) {
		return questions
	}
	chosen := rand.New(rand.NewPCG(seed, 0)).Perm(len(questions))[:size]
	slices.Sort(chosen)
	sample := make([]quiz.Question, size)
	for i, index := range chosen {
		sample[i] = questions[index]
	}
	return sample
}

// Exam asks each question of its own story.
type Exam struct {
	shelf    *shelf.Shelf
	storyIDs map[string]string // by file name
}

// Prepare adds and indexes the stories, in folder, that the questions are about.
func Prepare(ctx context.Context, s *shelf.Shelf, folder string, questions []quiz.Question, progress func(story.Progress)) (Exam, error) {
	exam := Exam{shelf: s, storyIDs: map[string]string{}}
	for _, q := range questions {
		if _, added := exam.storyIDs[q.Story]; added {
			continue
		}
		var addition story.Addition
		if err := s.Add(ctx, []string{filepath.Join(folder, "stories", q.Story)}, shelf.Reporter{Addition: func(a story.Addition) { addition = a }, Progress: progress}); err != nil {
			return exam, err
		}
		if addition.Status == story.StatusFailed {
			return exam, story.Errorf(story.CodeInvalid, "%s", addition.Error)
		}
		exam.storyIDs[q.Story] = addition.ID
	}
	return exam, s.Index(ctx, progress)
}

// Ask puts a question to the chat model.
func (e Exam) Ask(ctx context.Context, q quiz.Question) (Result, error) {
	result := Result{Question: q}
	var err error
	result.Answer, err = e.shelf.Ask(ctx, e.scoped(q), func(update story.Update) {
		result.Held = result.Held || hold(update.Passages, q.Answers)
	})
	return result, err
}

// Retrieve only finds the passages for a question.
func (e Exam) Retrieve(ctx context.Context, q quiz.Question) (Result, error) {
	passages, err := e.shelf.Evidence(ctx, e.scoped(q))
	return Result{Question: q, Held: hold(passages, q.Answers)}, err
}

func (e Exam) scoped(q quiz.Question) story.Question {
	return story.Question{Text: q.Text, Scope: story.Scope{Stories: []string{e.storyIDs[q.Story]}}}
}

func hold(passages []story.Passage, references []string) bool {
	var text strings.Builder
	for _, passage := range passages {
		text.WriteString(passage.Text + "\n")
	}
	return bestOf(references, text.String(), wordRecall) >= heldShare
}
