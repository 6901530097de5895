// Package answer has the chat model answer from passages, and then checks the
// answer against them.
package answer

import (
	"context"
	"slices"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// Model is the chat model.
type Model interface {
	Generate(ctx context.Context, prompt story.Prompt, onUpdate func(story.Update)) (story.Completion, error)
}

// Task is an answer made as far as it can be without the chat model.
type Task struct {
	// Evidence is what the model is to read, in Prompt. Without a prompt the answer is ready.
	Evidence []story.Passage
	Prompt   story.Prompt
	// Read is what Prompt holds of a story, in its order, if another question could use that too.
	Read      []story.Passage
	check     func(story.Completion) story.Answer
	shortcuts []Task
}

// Ready returns a task that needs no model.
func Ready(answer story.Answer) Task {
	return Task{check: func(story.Completion) story.Answer { return answer }}
}

// NeedsModel reports whether Run calls its model.
func (t Task) NeedsModel() bool { return t.Prompt.Text != "" }

// Run finishes the answer, with at most one call to the model.
func (t Task) Run(ctx context.Context, model Model, onUpdate func(story.Update)) (story.Answer, error) {
	var completion story.Completion
	if t.NeedsModel() {
		var err error
		if completion, err = model.Generate(ctx, t.Prompt, onUpdate); err != nil {
			return story.Answer{}, err
		}
	}
	answer := t.check(completion)
	answer.Usage, answer.ReadAhead = completion.Usage, t.Prompt.Section.KeptIn != ""
	answer.Trace = &story.Trace{Prompt: completion.Prompt}
	if answer.Citations == nil {
		answer.Citations = []story.Passage{}
	}
	return answer, nil
}

// Findings are a question, and what a search found for it.
type Findings struct {
	Question string
	// Place names where it looked, to follow "in".
	Place    string
	Evidence []story.Passage
	// Unseen are the question's words that stand nowhere in that place.
	Unseen terms.Set
	// EvenDoubt is that of the model that is to answer: see models.Model.
	EvenDoubt float64
	// Known texts must be in scope.
	Known []Known

	fromSection bool
}

// Question answers from a few passages, or says that they do not tell.
func Question(found Findings) Task {
	if len(found.Evidence) == 0 || outOfPlace(found) {
		task := Ready(NotFound(found.Place, found.Evidence))
		task.Evidence = found.Evidence
		return task
	}
	read := bestLast(found.Evidence)
	task := answering(found, found.Evidence, questionPrompt(read, found.Question))
	task.Read, task.shortcuts = read, shortcuts(found)
	return task
}

// answering checks the reply to a prompt against the sources that it was written from.
func answering(found Findings, sources []story.Passage, prompt story.Prompt) Task {
	task, notFound := Task{Evidence: found.Evidence, Prompt: prompt}, NotFound(found.Place, found.Evidence)
	found.Evidence, found.fromSection = sources, prompt.Section.KeptIn != ""
	task.check = func(completion story.Completion) story.Answer {
		text, cut := finish(completion, "")
		if declines(text, sources) || doubtful(found, text, completion.Doubt) {
			return notFound
		}
		answer := cited(found.Question, text, sources)
		answer.Truncated, answer.More = cut, true
		return answer
	}
	return task
}

// More goes on from what has been said, from wider evidence.
func More(found Findings, alreadySaid string) Task {
	nothing := NoMore(found.Place, found.Evidence)
	if len(found.Evidence) == 0 {
		return Ready(nothing)
	}
	return Task{Evidence: found.Evidence, Prompt: morePrompt(found), check: func(completion story.Completion) story.Answer {
		text, cut := finish(completion, alreadySaid)
		if declines(text, found.Evidence) {
			return nothing
		}
		answer := cited(found.Question, text, found.Evidence)
		answer.Truncated, answer.More = cut, true
		return answer
	}}
}

// Comparison sets stories side by side. The evidence has passages from each, story by story.
func Comparison(found Findings) Task {
	notFound := NotFound(found.Place, found.Evidence)
	if len(found.Evidence) == 0 {
		return Ready(notFound)
	}
	prompt := comparisonPrompt(found)
	return Task{Evidence: found.Evidence, Prompt: prompt, check: func(completion story.Completion) story.Answer {
		completion.Text = prompt.Opening + completion.Text
		text, cut := finish(completion, "")
		answer := cited(found.Question, text, found.Evidence)
		answer.Truncated = cut
		for _, passage := range found.Evidence {
			if !slices.ContainsFunc(answer.Citations, func(c story.Passage) bool { return c.StoryID == passage.StoryID }) {
				answer.Citations = append(answer.Citations, passage)
			}
		}
		return answer
	}}
}

// NotFound says that a place has no answer.
func NotFound(place string, nearest []story.Passage) story.Answer {
	return story.Answer{Kind: story.KindNotFound, Text: "I couldn't find that in " + place + ".", Nearest: nearest}
}

// NoMore says that a place has nothing to add to an answer.
func NoMore(place string, nearest []story.Passage) story.Answer {
	return story.Answer{Kind: story.KindNotFound, Text: "I couldn't find any more about that in " + place + ".", Nearest: nearest}
}
