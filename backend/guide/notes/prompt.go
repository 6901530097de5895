package notes

import "storyshelf/backend/model/talk"

// Asked for a summary, a small model packs a whole scene into one sentence, and most such sentences hold
// something false. Short ones in the story's own words are truer, and can be checked one by one.
const (
	instruction = "You take notes on a story. Each note is one short, simple sentence in the past tense. It keeps to the story's own words, and calls people by their names."
	request     = "\n\nList the two or three most important facts of this passage, in the past tense."
)

// preamble shows the manner wanted. Its texts are model-written.
func preamble() []talk.Message {
	messages := []talk.Message{{Role: talk.RoleSystem, Text: instruction}}
	for _, example := range [][2]string{
		{
			"“You'll not take the boat out tonight,” said Berthe. Piet only laughed, and went on coiling the rope. The wind had been rising since noon, and the gulls had come inland. " +
				"“Father owes the miller forty crowns,” he said, “and the herring won't wait.” She held his sleeve, but he shook her off and pushed out. " +
				"At dawn the coastguard found the boat on the bar, keel up. There was no sign of him.",
			"Piet took the boat out to pay his father's debt.\nThe coastguard found Piet's boat keel up at dawn.",
		},
		{
			"I had been three weeks a clerk at the bank when Mr. Aldous sent for me. His room smelt of sealing wax. “Sit down,” said he. “Can you hold your tongue?” I said that I could. " +
				"“Then listen. Somebody here is forging my name, and I believe it is my own nephew, Lionel. I want you to watch him.” " +
				"I did not like the task, but I had my mother to keep, and I agreed.",
			"Mr. Aldous sent for the narrator, a clerk at the bank.\nMr. Aldous believed that his nephew Lionel was forging his name.\nThe narrator agreed to watch Lionel.",
		},
		{
			"The station on Kessa Ridge had been built for sixty people, and its corridors were long and cold. Noor Haddad, the last engineer, walked them every morning with a lamp, tapping the pipes. " +
				"That day she found the door of the seed store open. She stood listening for a long time. Behind the racks, wrapped in a thermal sheet, a small boy was asleep.",
			"Noor Haddad was the last engineer of the station on Kessa Ridge.\nNoor found a small boy asleep in the seed store.",
		},
	} {
		messages = append(messages, talk.Message{Role: talk.RoleUser, Text: example[0] + request}, talk.Message{Role: talk.RoleAssistant, Text: example[1]})
	}
	return messages
}
