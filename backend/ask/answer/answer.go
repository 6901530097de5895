// Package answer has the chat model answer from passages, and then checks the
// answer against them.
package answer

import (
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Findings are a question, and what a search found for it.
type Findings struct {
	Question string
	// Place names where it looked, to follow "in".
	Place    string
	Evidence []story.Passage
	// Unseen are the question's words that stand nowhere in that place.
	Unseen terms.Set
	// EvenDoubt is the answering model's own, from models.Model, or 0 if it has not been measured.
	EvenDoubt float64
	// Known is what the model may have read already. All of it must be in scope.
	Known []Known

	// fromSection is set if the model answered from a section that it had read ahead.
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
func answering(found Findings, sources []story.Passage, prompt talk.Prompt) Task {
	task, notFound := Task{Evidence: found.Evidence, Prompt: prompt}, NotFound(found.Place, found.Evidence)
	found.Evidence, found.fromSection = sources, prompt.Section.KeptIn != ""
	task.check = func(completion talk.Completion) story.Answer {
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
	return Task{Evidence: found.Evidence, Prompt: morePrompt(found), check: func(completion talk.Completion) story.Answer {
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
	return Task{Evidence: found.Evidence, Prompt: prompt, check: func(completion talk.Completion) story.Answer {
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
