package notes

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAReplyIsCutIntoStatementsThatStandAlone(t *testing.T) {
	for written, want := range map[string][]string{
		"Berthe stole the key, and she hid it in the mill.":       {"Berthe stole the key.", "Berthe hid it in the mill."},
		"Piet rowed out.\nHe lost an oar, but the tide turned.":   {"Piet rowed out.", "Piet lost an oar.", "The tide turned."},
		"Lionel, Mr. Aldous's nephew, forged the cheque.":         {"Lionel forged the cheque."},
		" the miller lied, and that the boat sank due to a leak.": {"The miller lied.", "The boat sank."},
		"Piet finds the key, which leads him to suspect that the": {"Piet finds the key."},
		"Berthe sees a tall, smiling stranger.":                   {"Berthe sees a tall, smiling stranger."},
		"In the evening, as the sun sets, Piet leaves.":           {"In the evening, as the sun sets, Piet leaves."},
		"In the story, a man named Piet meets a girl named Noor.": {"Piet meets a girl named Noor."},
		"Noor boards a ship named Mary.":                          {"Noor boards a ship named Mary."},
		"Lionel wounds the protagonist, and Piet flees the town.": {"Lionel wounds the narrator.", "Piet flees the town."},
		"Piet explores a strange, possibly empty town.":           {"Piet explores a strange, possibly empty town."},
		"Piet drowns, likely pushed by Lionel.":                   {"Piet drowns."},
		"Meanwhile, the miller left.":                             {"Meanwhile, the miller left."},
		"Piet sold the boat, hoping to pay the miller.":           {"Piet sold the boat."},
		"Piet thanked Berthe, Lionel, and Noor for their help.":   {"Piet thanked Berthe, Lionel, and Noor for their help."},
		"Piet and Berthe quarrelled.\nShe left for Ghent.":        {"Piet and Berthe quarrelled."},
		"The miller laughed aloud.\nHe kept the money.\nPiet was": {"The miller laughed aloud."},
	} {
		assert.Equal(t, want, statements(written), written)
	}
}
