package answer

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Task is an answer made as far as it can be without the chat model.
type Task struct {
	// Evidence is what the model is to read, in Prompt. Without a prompt the answer is ready.
	Evidence []story.Passage
	// Prompt gives the model the evidence. Any others that do so begin alike.
	Prompt talk.Prompt
	// Read is what Prompt holds of a story, in its order, if another question could use that too.
	Read []story.Passage
	// Quote can be shown while the model works.
	Quote *story.Line
	// Understood is the question as it was put to the text, if its words were changed.
	Understood string
	// Named are the characters in the question.
	Named []string
	// Recalled is set if the model has read the evidence before.
	Recalled bool

	// A task has check, for the one reply to Prompt, or else converse.
	check     func(talk.Completion) story.Answer
	converse  func(context.Context, *dialogue) (story.Answer, error)
	shortcuts []Task
}

// Ready returns a task that needs no model.
func Ready(answer story.Answer) Task {
	return Task{check: func(talk.Completion) story.Answer { return answer }}
}

// NeedsModel reports whether Run calls its model.
func (t Task) NeedsModel() bool { return t.Prompt.Text != "" }

// Run finishes the answer.
func (t Task) Run(ctx context.Context, model talk.Generator, onUpdate func(story.Update)) (answer story.Answer, err error) {
	d := &dialogue{model: model, onUpdate: onUpdate}
	switch {
	case t.converse != nil:
		answer, err = t.converse(ctx, d)
	case t.NeedsModel():
		var completion talk.Completion
		if completion, err = d.ask(ctx, t.Prompt, d.show); err == nil {
			answer = t.check(completion)
		}
	default:
		answer = t.check(talk.Completion{})
	}
	if err != nil {
		return story.Answer{}, err
	}
	answer.Usage, answer.Cached, answer.ReadAhead = d.usage, t.NeedsModel() && !d.wrote, t.Prompt.Section.KeptIn != ""
	answer.Understood, answer.Named = t.Understood, t.Named
	answer.Trace = &story.Trace{Prompt: strings.Join(d.prompts, "\n\n")}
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

// dialogue is the calls to the model that make one answer.
type dialogue struct {
	model    talk.Generator
	onUpdate func(story.Update)

	usage   story.Usage
	prompts []string
	shown   bool
	holding bool // nothing is to be shown for now
	wrote   bool // some reply was not one kept from earlier
}

// ask gives onText the reply as it is written. Both that and the completion begin with the prompt's opening.
func (d *dialogue) ask(ctx context.Context, prompt talk.Prompt, onText func(string)) (talk.Completion, error) {
	opening := prompt.Opening
	completion, err := d.model.Generate(ctx, prompt, func(update story.Update) {
		switch {
		case update.Text != "":
			onText(opening + update.Text)
			opening = ""
		case !d.shown:
			d.onUpdate(update)
		}
	})
	completion.Text = prompt.Opening + completion.Text
	d.prompts, d.wrote = append(d.prompts, completion.Prompt), d.wrote || !completion.Cached
	d.usage.PromptTokens += completion.PromptTokens
	d.usage.CachedTokens += completion.CachedTokens
	d.usage.OutputTokens += completion.OutputTokens
	d.usage.GuessedTokens += completion.GuessedTokens
	return completion, err
}

func (d *dialogue) show(text string) {
	if text != "" && !d.holding {
		d.shown = true
		d.onUpdate(story.Update{Text: text})
	}
}

func unseen(string) {}
