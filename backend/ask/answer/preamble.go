package answer

import (
	"storyshelf/backend/model/talk"
)

const instruction = "You answer questions about a story from the excerpts given. Reply with the answer alone, in the story's own words."

// example shows the model the length and manner wanted, which small models
// follow far better than an instruction. The texts are model-written.
type example struct {
	excerpt, question string
	form              form
	answer            string
}

func examples() []example {
	return []example{
		{
			"They said that Piet had fallen at the ford.\nIn May a thin man came up the lane. Piet had only been wounded.",
			"Does Piet die at the ford?", yesNo, "No, because Piet had only been wounded.",
		},
		{
			"The pilot had two children. Wim was to have the boat, and his sister Lotte was sent to a school in the capital.",
			"Is Lotte the pilot's daughter?", yesNo, "Yes, because she is one of his two children.",
		},
		{
			"“Ask Berthe,” said Tom. “My aunt knows everything.”\nBerthe, who kept the inn, met them at the gate.",
			"Who is Berthe?", sentence, "Berthe is Tom's aunt, who keeps the inn.",
		},
		{
			"The ferryman would not cross that night, for the river had risen over the landing. So Ilse slept in the boathouse.",
			"Why did the ferryman refuse to cross?", phrase, "Because the river had risen over the landing",
		},
		{
			"The cook took the brass key, and gave the iron one to her youngest nephew, who had never been trusted with anything.",
			"Who got the iron key?", phrase, "the cook's youngest nephew",
		},
		{
			"The tailor came in from the market. When he saw the torn coat he said nothing, but lit a candle and sewed until dawn.",
			"What did the tailor do after he saw the coat?", phrase, "lit a candle and sewed until dawn",
		},
		{
			"Noor searched every carriage, but the dog was gone. She sat down on the platform and wept.",
			"How did Noor feel about losing the dog?", phrase, "sad",
		},
		{
			"Anton had been a clerk in Ghent before he bought the mill.",
			"Where does Anton come from?", phrase, "Ghent",
		},
		{
			"The baker left the gate open, and so the geese got into the barley. The farmer was away at the time.",
			"What happened because the gate was left open?", phrase, "the geese got into the barley",
		},
	}
}

// Preamble is the start of every question's prompt. The model reads it once and keeps it.
func Preamble() []talk.Message {
	messages := []talk.Message{{Role: talk.RoleSystem, Text: instruction}}
	for _, e := range examples() {
		messages = append(messages,
			talk.Message{Role: talk.RoleUser, Text: e.excerpt + e.form.asking(e.question)},
			talk.Message{Role: talk.RoleAssistant, Text: e.answer})
	}
	return messages
}
