package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// maxTokens is room for two long sentences.
const maxTokens = 80

const instruction = "You answer questions about a story from the excerpts given. " +
	"Reply with the answer alone, in a few of the story's own words."

// example shows the model the length and manner wanted, which small models
// follow far better than an instruction. The texts are model-written.
type example struct{ excerpt, question, answer string }

func examples() []example {
	return []example{
		{
			"The ferryman lit his pipe and looked at the sky. He would not cross that night, for the river had risen over the landing. So Ilse tied up her pony and slept in the boathouse.",
			"Why did the ferryman refuse to cross?", "the river had risen over the landing",
		},
		{
			"Three keys hung by the door. The cook took the brass one, and gave the iron one to her youngest nephew, who had never been trusted with anything.",
			"Who got the iron key?", "the cook's youngest nephew",
		},
		{
			"The tailor came in from the market, tired and wet. When he saw the torn coat he said nothing, but lit a candle and sewed until dawn. Then he went home.",
			"What did the tailor do after he saw the coat?", "lit a candle and sewed until dawn",
		},
		{
			"Noor searched every carriage, but the dog was gone. She sat down on the platform and wept.",
			"How did Noor feel about losing the dog?", "sad",
		},
		{
			"The pilot had two children. Wim was to have the boat, and Lotte, being quick with sums, was sent to a school in the capital.",
			"Where was the pilot's daughter educated?", "at a school in the capital",
		},
		{
			"The baker left the gate open, and so the geese got into the barley. The farmer was away at the time.",
			"What happened because the gate was left open?", "the geese got into the barley",
		},
	}
}

// Preamble is the start of every prompt. The model reads it once and keeps it.
func Preamble() []story.Message {
	messages := []story.Message{{Role: story.RoleSystem, Text: instruction}}
	for _, e := range examples() {
		messages = append(messages,
			story.Message{Role: story.RoleUser, Text: turn(e.excerpt, e.question)},
			story.Message{Role: story.RoleAssistant, Text: e.answer})
	}
	return messages
}

func prompt(question string, evidence []story.Passage) story.Prompt {
	// Small models heed most what they read last, so the best passage goes there.
	evidence = slices.SortedStableFunc(slices.Values(evidence), func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) })
	severalStories := slices.ContainsFunc(evidence, func(p story.Passage) bool { return p.StoryID != evidence[0].StoryID })
	excerpts := make([]string, len(evidence))
	for i, passage := range evidence {
		excerpts[i] = flatten(passage.Text)
		if severalStories && (i == 0 || passage.StoryID != evidence[i-1].StoryID) {
			excerpts[i] = "From " + passage.Title + ": " + excerpts[i]
		}
	}
	return story.Prompt{Preamble: Preamble(), Text: turn(strings.Join(excerpts, "\n"), question), MaxTokens: maxTokens}
}

var headingEnd = regexp.MustCompile(`([\pL\d])\n\n`)

// flatten drops line breaks, which cost tokens and would let a story pose as
// the question. A heading gets a full stop, lest it run into the next word.
func flatten(text string) string {
	return terms.OneLine(headingEnd.ReplaceAllString(text, "$1. "))
}

func turn(excerpts, question string) string {
	return excerpts + "\n\nQuestion: " + question + "\nShort answer:"
}
