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
	const bytesPerToken, usualTokens = 4, 90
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
	replies, err := draft(ctx, model, text)
	if err != nil {
		return nil, err
	}
	return Check(ctx, checker, text, replies...)
}

// Check returns the statements of some replies that their section bears out, in the section's order. The section's
// own key sentence stands in for any that fail, as those are often the ones that sum up what matters.
func Check(ctx context.Context, checker answer.Checker, text string, replies ...string) ([]story.Fact, error) {
	var written []string
	for _, reply := range replies {
		for _, said := range statements(reply) {
			if !slices.Contains(written, said) {
				written = append(written, said)
			}
		}
	}
	s := sectionOf(text)
	facts, failed, err := s.check(ctx, checker, written)
	if err != nil {
		return nil, err
	}
	if len(facts) == 0 || len(failed) > 0 {
		facts = append(facts, s.keySentence(facts, failed)...)
	}
	slices.SortStableFunc(facts, func(a, b story.Fact) int { return a.Support.Start - b.Support.Start })
	return facts, s.weigh(ctx, checker, facts, replies)
}
