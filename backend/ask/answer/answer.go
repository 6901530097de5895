// Package answer has the chat model answer from passages, and then checks the
// answer against them.
package answer

import (
	"slices"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Findings are a question, and what a search found for it.
type Findings struct {
	Question string
	// Place names where it looked, to follow "in".
	Place    string
	Evidence []story.Passage
	// Known is what the model may have read already. All of it must be in scope.
	Known []Known

	// The rest is for Question alone.
	Parts []query.Part
	Quote *story.Line
	Doubt *query.Doubt
	// Unfinished is set if the story's end is out of view, and Exhausted if there is no looking harder.
	Unfinished, Exhausted bool
}

// Silent says that the place does not tell.
func Silent(found Findings) Task {
	task := Ready(found.notFound())
	task.Evidence = found.Evidence
	return task
}

func (f Findings) notFound() story.Answer {
	answer := NotFound(f.Place, f.Evidence)
	answer.CanLookHarder = !f.Exhausted && len(f.Evidence) > 0
	return answer
}

// Quotation answers with the words that the reader model picked.
func Quotation(found Findings) Task {
	task := Ready(Quoted(*found.Quote))
	task.Evidence = found.Evidence
	return task
}

// Quoted is an answer in a story's own words.
func Quoted(quote story.Line) story.Answer {
	return story.Answer{
		Kind: story.KindPassages, Text: quote.Marked(), Citations: []story.Passage{quote.Passage},
		Quote: &quote, Quoted: true, Unsupported: planted(quote.Text), More: true,
	}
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
	return Task{Evidence: found.Evidence, Prompt: comparisonPrompt(found), check: func(completion talk.Completion) story.Answer {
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
