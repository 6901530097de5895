// Package notes has the chat model write a few plain sentences on a section of a story,
// and keeps those that the section bears out.
package notes

import (
	"context"
	"slices"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// sectionBytes gives sections of about 370 words. On longer ones a small model does not reach the end.
const sectionBytes = 3200

// Sections returns the parts of a story that each get a note.
func Sections(doc story.Document) []story.Passage { return split.Scenes(doc, sectionBytes) }

// Seconds estimates how long the notes on some sections take.
func Seconds(sections []story.Passage, speed story.Speed) (seconds float64) {
	const bytesPerToken, usualTokens = 4, 120
	for _, section := range sections {
		seconds += float64(len(section.Text))/bytesPerToken/speed.Read + usualTokens/speed.Write
	}
	return seconds
}

// Write returns the facts of a section, in its order. The model is shown nothing else of the story,
// not even its title, lest it recall what comes later.
func Write(ctx context.Context, model talk.Generator, checker answer.Checker, text string) ([]story.Fact, error) {
	// enough is how many facts make a summary not worth its time.
	const enough = 2
	n := note{section: sectionOf(text)}
	if len(n.sentences) == 0 {
		return nil, nil
	}
	replies, err := askQuestions(ctx, model, text)
	if err != nil {
		return nil, err
	}
	if err := n.take(ctx, checker, replies...); err != nil {
		return nil, err
	}
	if len(n.facts) < enough {
		summary, err := askSummary(ctx, model, text)
		if err != nil {
			return nil, err
		}
		if err := n.take(ctx, checker, summary); err != nil {
			return nil, err
		}
	}
	if len(n.facts) < enough {
		n.facts = append(n.facts, n.keySentence(n.facts, n.failed)...)
	}
	slices.SortStableFunc(n.facts, func(a, b story.Fact) int { return a.Support.Start - b.Support.Start })
	return n.facts, n.weigh(ctx, checker, n.facts, replies)
}
