package answer

import (
	"context"
	"slices"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Model is the chat model.
type Model interface {
	Generate(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (talk.Completion, error)
}

// Task is an answer made as far as it can be without the chat model.
type Task struct {
	// Evidence is what the model is to read, in Prompt. Without a prompt the answer is ready.
	Evidence []story.Passage
	Prompt   talk.Prompt
	// Read is what Prompt holds of a story, in its order, if another question could use that too.
	Read      []story.Passage
	check     func(talk.Completion) story.Answer
	shortcuts []Task
}

// Ready returns a task that needs no model.
func Ready(answer story.Answer) Task {
	return Task{check: func(talk.Completion) story.Answer { return answer }}
}

// NeedsModel reports whether Run calls its model.
func (t Task) NeedsModel() bool { return t.Prompt.Text != "" }

// Run finishes the answer, with at most one call to the model.
func (t Task) Run(ctx context.Context, model Model, onUpdate func(story.Update)) (story.Answer, error) {
	var completion talk.Completion
	if t.NeedsModel() {
		var err error
		if completion, err = model.Generate(ctx, t.Prompt, onUpdate); err != nil {
			return story.Answer{}, err
		}
	}
	answer := t.check(completion)
	answer.Usage, answer.Cached, answer.ReadAhead = completion.Usage, completion.Cached, t.Prompt.Section.KeptIn != ""
	answer.Trace = &story.Trace{Prompt: completion.Prompt}
	for _, passage := range t.Evidence {
		if t.NeedsModel() && !slices.Contains(answer.Trace.Stories, passage.StoryID) {
			answer.Trace.Stories = append(answer.Trace.Stories, passage.StoryID)
		}
	}
	if answer.Citations == nil {
		answer.Citations = []story.Passage{}
	}
	return answer, nil
}
