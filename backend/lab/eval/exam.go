// Package eval asks a shelf questions with known answers, and scores it.
package eval

import (
	"context"
	"os"
	"slices"
	"time"

	"storyshelf/backend/ask"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Result is how one question went.
type Result struct {
	Question quiz.Question
	Answer   story.Answer    // zero if only the passages were asked for
	Passages []story.Passage // what the model was, or would be, given
	Gold     Gold
	// Held is set if the passages had the words of a reference answer.
	Held bool
	// HeldPhrase is set if they had one of the key phrases.
	HeldPhrase bool
	// PassagesMS is how long after the question they were ready to show.
	PassagesMS float64
}

// Refused reports whether the answer was "not found".
func (r Result) Refused() bool { return r.Answer.Kind == story.KindNotFound }

// Right reports whether the answer has a key phrase, or is a refusal where there is no answer.
func (r Result) Right() bool {
	if r.Question.Unanswerable {
		return r.Refused()
	}
	return r.Question.Accepts(scoredText(r.Answer))
}

// CitesGold reports whether the first citation is inside the gold evidence.
func (r Result) CitesGold() bool {
	return len(r.Answer.Citations) > 0 && r.Gold.Holds(r.Answer.Citations[0])
}

// Exam asks questions about the stories of some folders.
type Exam struct {
	shelf             *shelf.Shelf
	stories           map[string]story.Document // by file name
	alignments        map[string]alignment      // of those that have evidence
	asker             *ask.Asker
	unscoped, quoting bool
}

// Prepare adds and indexes the files that the sources give for some questions.
func Prepare(ctx context.Context, s *shelf.Shelf, from Sources, questions []quiz.Question, progress func(story.Progress)) (Exam, error) {
	exam := Exam{shelf: s, asker: s.Asker, stories: map[string]story.Document{}, alignments: map[string]alignment{}}
	files, err := from.Files(questions)
	if err != nil {
		return exam, err
	}
	ids, err := addAll(ctx, s, files, progress)
	if err != nil {
		return exam, err
	}
	for _, q := range questions {
		path, err := from.find(q.Story)
		if err == nil {
			err = exam.study(ctx, q, path, ids[path])
		}
		if err != nil {
			return exam, err
		}
	}
	return exam, s.Index(ctx, progress)
}

// study loads a question's story, and lines it up with its file, once each.
func (e Exam) study(ctx context.Context, q quiz.Question, path, id string) (err error) {
	if _, loaded := e.stories[q.Story]; !loaded {
		if e.stories[q.Story], err = e.shelf.Desk.Show(ctx, id); err != nil {
			return err
		}
	}
	if _, aligned := e.alignments[q.Story]; aligned || len(q.Evidence) == 0 {
		return nil
	}
	source, err := os.ReadFile(path)
	e.alignments[q.Story] = align(string(source), e.stories[q.Story].Text)
	return err
}

// Afresh returns the exam with no use made of reading ahead.
func (e Exam) Afresh() Exam {
	forgetful := *e.asker
	forgetful.Memory = &ask.Memory{Ahead: e.asker.Memory.Ahead + "-unread"}
	e.asker = &forgetful
	return e
}

// Unscoped returns the exam with each question asked of the whole library.
func (e Exam) Unscoped() Exam {
	e.unscoped = true
	return e
}

// Quoting returns the exam with each question answered by the reader model alone.
func (e Exam) Quoting() Exam {
	e.quoting = true
	return e
}

// Ask puts a question to the chat model.
func (e Exam) Ask(ctx context.Context, q quiz.Question) (Result, error) {
	var (
		passages []story.Passage
		shown    time.Duration
	)
	start := time.Now()
	answer, err := e.asker.Ask(ctx, e.scoped(q), func(update story.Update) {
		if update.Passages != nil {
			passages, shown = append(passages, update.Passages...), time.Since(start)
		}
	})
	return e.Mark(q, passages, shown, untimed(answer)), err
}

// untimed takes from an answer that was written earlier the times that would pass for the model's.
func untimed(answer story.Answer) story.Answer {
	for _, row := range answer.Rows {
		if row.Answer != nil && row.Answer.Cached {
			*row.Answer, answer.Cached = untimed(*row.Answer), true
		}
	}
	if answer.Cached {
		answer.Timings.Generate, answer.Timings.FirstToken, answer.Timings.Total = 0, 0, 0
		if answer.Trace != nil {
			answer.Trace.Stages = []story.Stage{}
		}
	}
	return answer
}

// Retrieve only finds the passages for a question.
func (e Exam) Retrieve(ctx context.Context, q quiz.Question) (Result, error) {
	start := time.Now()
	passages, err := e.asker.Evidence(ctx, e.scoped(q))
	return e.Mark(q, passages, time.Since(start), story.Answer{}), err
}

// Story returns the story that a question is asked of.
func (e Exam) Story(q quiz.Question) story.Document { return e.stories[q.Story] }

// StoryID returns that story's id.
func (e Exam) StoryID(q quiz.Question) string { return e.Story(q).ID }

// Mark sets an answer beside the question's evidence. took is the time to its passages.
func (e Exam) Mark(q quiz.Question, passages []story.Passage, took time.Duration, answer story.Answer) Result {
	return Result{
		Question: q, Answer: answer, Passages: passages, PassagesMS: milliseconds(took),
		Gold: e.alignments[q.Story].gold(e.Story(q), q.Evidence), Held: holdAnswer(passages, q.Answers),
		HeldPhrase: slices.ContainsFunc(passages, func(p story.Passage) bool { return q.Accepts(p.Text) }),
	}
}

func (e Exam) scoped(q quiz.Question) story.Question {
	question := askOf(e.StoryID(q), q.Text)
	question.Quote = e.quoting
	if e.unscoped {
		question.Scope = story.Scope{}
	}
	return question
}

// askOf returns a question about one story, or about the whole library if name is empty.
func askOf(name, text string) story.Question {
	if name == "" {
		return story.Question{Text: text}
	}
	return story.Question{Text: text, Scope: story.Scope{Stories: []string{name}}}
}
