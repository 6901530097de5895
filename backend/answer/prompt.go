package answer

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// maxTokens is room for two long sentences.
const maxTokens = 80

const instruction = "You answer questions about a story from the excerpts given. " +
	"Give only the answer, in a short phrase, using the story's own words. Do not repeat the question."

// example shows the model the length and manner wanted, which small models
// follow far better than an instruction. The texts are model-written.
type example struct{ excerpt, question, answer string }

func examples() []example {
	return []example{
		{
			"The ferryman would not cross that night, for the river had risen over the landing. So Ilse tied up her pony and slept in the boathouse.",
			"Why did the ferryman refuse to cross?", "The river had risen over the landing.",
		},
		{
			"Three keys hung by the door. The cook took the brass one, and gave the iron one to her youngest nephew.",
			"Who got the iron key?", "The cook's youngest nephew.",
		},
		{
			"When the tailor saw the torn coat he said nothing. He lit a candle and sewed until dawn, and then he went home.",
			"What did the tailor do after he saw the coat?", "Lit a candle and sewed until dawn.",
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
	severalStories := slices.ContainsFunc(evidence, func(p story.Passage) bool { return p.StoryID != evidence[0].StoryID })
	excerpts := make([]string, len(evidence))
	for i, passage := range evidence {
		// Line breaks cost tokens, and would let a story pose as the question.
		excerpts[i] = strings.Join(strings.Fields(passage.Text), " ")
		if severalStories && (i == 0 || passage.StoryID != evidence[i-1].StoryID) {
			excerpts[i] = "From " + passage.Title + ": " + excerpts[i]
		}
	}
	return story.Prompt{Preamble: Preamble(), Text: turn(strings.Join(excerpts, "\n"), question), MaxTokens: maxTokens}
}

func turn(excerpts, question string) string { return excerpts + "\n\nQuestion: " + question }
