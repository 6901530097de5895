// Package notes has the chat model write a few plain sentences on a section of a story,
// and keeps those that the section bears out.
package notes

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

const (
	// sectionBytes gives sections of about 370 words. On longer ones a small model does not reach the end.
	sectionBytes = 3200
	noteTokens   = 56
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

// Write returns the facts of a section. The model is shown nothing else of the story,
// not even its title, lest it recall what comes later.
func Write(ctx context.Context, model talk.Generator, checker answer.Checker, text string) ([]story.Fact, error) {
	if len(sectionOf(text).sentences) == 0 {
		return nil, nil
	}
	ask := func(text string) (talk.Completion, error) {
		return model.Generate(ctx, talk.Prompt{Preamble: preamble(), Text: terms.OneLine(text) + request, MaxTokens: noteTokens}, func(story.Update) {})
	}
	completion, err := ask(text)
	if story.Is(err, story.CodeInvalid) { // A dense script may not fit a small context.
		completion, err = ask(strings.ToValidUTF8(text[:len(text)/4], ""))
	}
	if err != nil {
		return nil, err
	}
	return Check(ctx, checker, text, completion.Text)
}

// Check returns the written sentences that a section bears out. The section's own key sentence
// stands in for any that fail, as those are often the ones that sum up what matters.
func Check(ctx context.Context, checker answer.Checker, text, written string) ([]story.Fact, error) {
	s := sectionOf(text)
	facts, failed, err := s.check(ctx, checker, statements(written))
	if err != nil {
		return nil, err
	}
	if len(facts) == 0 || len(failed) > 0 {
		for _, key := range s.keySentence(facts, failed) {
			at := 0
			for at < len(facts) && facts[at].Support.Start < key.Support.Start {
				at++
			}
			facts = slices.Insert(facts, at, key)
		}
	}
	return facts, s.weigh(ctx, checker, facts)
}
