// Package notes has the chat model write a few plain sentences on a section of a story,
// and keeps those that the section bears out.
package notes

import (
	"context"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

const (
	// sectionBytes gives sections of about 370 words. On longer ones a small model does not reach the end.
	sectionBytes = 3200
	noteTokens   = 64
)

// Sections returns the parts of a story that each get a note.
func Sections(doc story.Document) []story.Passage { return split.Scenes(doc, sectionBytes) }

// Seconds estimates how long the notes on some sections take.
func Seconds(sections []story.Passage, speed story.Speed) (seconds float64) {
	const bytesPerToken, usualTokens = 4, 45
	for _, section := range sections {
		seconds += float64(len(section.Text))/bytesPerToken/speed.Read + usualTokens/speed.Write
	}
	return seconds
}

// Write returns the facts of a section, in its order. The model is shown nothing else of the story,
// not even its title, lest it recall what comes later.
func Write(ctx context.Context, model talk.Generator, section story.Passage) ([]story.Fact, error) {
	prompt := talk.Prompt{Preamble: preamble(), Text: terms.OneLine(section.Text) + request, MaxTokens: noteTokens}
	completion, err := model.Generate(ctx, prompt, func(story.Update) {})
	// A section that does not fit the context is still quoted.
	if err != nil && !story.Is(err, story.CodeInvalid) {
		return nil, err
	}
	return Check(section.Text, strings.Split(completion.Text, "\n")), nil
}
