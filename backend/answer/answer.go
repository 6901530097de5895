// Package answer has the chat model answer a question from passages, and then
// checks the answer against them.
package answer

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/story"
)

const notFound = "I couldn't find that in the text."

// Model is the chat model.
type Model interface {
	Generate(ctx context.Context, prompt story.Prompt, onUpdate func(story.Update)) (story.Completion, error)
}

// Write fills in an answer's text, kind, citations and token counts.
func Write(ctx context.Context, model Model, question string, evidence []story.Passage, onUpdate func(story.Update)) (story.Answer, error) {
	answer := story.Answer{Text: notFound, Kind: story.KindNotFound, Citations: []story.Passage{}, Nearest: evidence}
	if len(evidence) == 0 {
		return answer, nil
	}
	completion, err := model.Generate(ctx, prompt(question, evidence), onUpdate)
	if err != nil {
		return story.Answer{}, err
	}
	answer.Usage = completion.Usage
	text := strings.TrimSpace(completion.Text)
	if declines(text, evidence) {
		return answer, nil
	}
	citations, supported := cite(question, text, evidence)
	return story.Answer{
		Text:        capitalise(text),
		Kind:        story.KindPassages,
		Citations:   citations,
		Unsupported: !supported,
		Truncated:   completion.Truncated,
		Usage:       completion.Usage,
	}, nil
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
