package answer

import (
	"storyshelf/backend/model/talk"
)

const (
	instruction = "You answer questions about a story from the excerpts given. " +
		"Reply with the answer alone, in the story's own words. If the excerpts do not give it, reply " + unknown + "."
	// unknown is how the model is taught to decline. No real answer begins with its first token.
	unknown = "Unknown"
)

// example shows the model the length and manner wanted, which small models
// follow far better than an instruction. The texts are model-written.
type example struct{ excerpt, question, answer string }

func examples() []example {
	return []example{
		{
			"The ferryman looked at the sky. He would not cross that night, for the river had risen over the landing, and his lantern was broken. So Ilse slept in the boathouse.",
			"Why did the ferryman refuse to cross?", "The river had risen over the landing. Also, his lantern was broken.",
		},
		{
			"Three keys hung by the door. The cook took the brass one, and gave the iron one to her youngest nephew, who had never been trusted with anything.",
			"Who got the iron key?", "the cook's youngest nephew",
		},
		{
			"The captain rode into the yard and gave his horse to the boy. He had been six days on the road.",
			"What was the captain's horse called?", unknown,
		},
		{
			"Aunt Berthe met them at the gate. She was tall and grey, and wore a man's boots. The children feared her at first, but she never raised her voice.",
			"Describe Aunt Berthe.", "Aunt Berthe is tall and grey, and wears a man's boots. The children fear her at first. She never raises her voice.",
		},
		{
			"The tailor came in from the market, tired and wet. When he saw the torn coat he said nothing, but lit a candle and sewed until dawn. Then he went home.",
			"What did the tailor do after he saw the coat?", "lit a candle and sewed until dawn",
		},
		{
			"The widow kept her cow in the orchard, because the shed had no roof. Every morning she took the milk to town.",
			"Why did the widow sell her cow?", unknown,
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

// Preamble is the start of every question's prompt. The model reads it once and keeps it.
func Preamble() []talk.Message {
	messages := []talk.Message{{Role: talk.RoleSystem, Text: instruction}}
	for _, e := range examples() {
		messages = append(messages,
			talk.Message{Role: talk.RoleUser, Text: turn(e.excerpt, e.question, lengthFor(e.question))},
			talk.Message{Role: talk.RoleAssistant, Text: e.answer})
	}
	return messages
}
