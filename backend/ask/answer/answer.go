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
	// Untold is another part, which the story has no answer to.
	Untold string
	Quote  *story.Line
	// UpToQuote is the story as far as the end of Quote.
	UpToQuote string
	Doubt     *query.Doubt
	// Checker may be nil.
	Checker Checker
	// Mentions returns where somebody is named, under any of their names.
	Mentions func(name string) []story.Passage
	// Introduction returns a Quote that says who somebody is, if there is one, and its UpToQuote.
	Introduction func(name string) (*story.Line, string)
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
	task := Ready(found.quoted())
	task.Evidence = found.Evidence
	return task
}

// quoted is an answer in a story's own words.
func (f Findings) quoted() story.Answer {
	return f.owningUp(story.Answer{
		Kind: story.KindPassages, Text: f.Quote.Marked(), Citations: []story.Passage{f.Quote.Passage},
		Quote: f.Quote, Quoted: true, Unsupported: Planted(f.UpToQuote), More: true,
	})
}

// introduced quotes the sentence that says who somebody is, or else all of the Quote.
func (f Findings) introduced(name string) story.Answer {
	f.Quote = &story.Line{Passage: f.Quote.Passage, Marks: []story.Span{}}
	if quote, upToIt := f.Introduction(name); quote != nil {
		f.Quote, f.UpToQuote = quote, upToIt
	}
	answer := f.quoted()
	answer.CanLookHarder = !f.Exhausted
	return answer
}

// owningUp says which of two questions an answer leaves out.
func (f Findings) owningUp(answer story.Answer) story.Answer {
	if f.Untold != "" {
		answer.Notes, answer.CanLookHarder = append(answer.Notes, "I couldn't find an answer to “"+f.Untold+"”"), !f.Exhausted
	}
	return answer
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
