package cast

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The texts here are model-written.

func TestAFamilysNamesGoToTheRightMembers(t *testing.T) {
	gap := strings.Repeat("It rained on and on. ", sceneWords) + "\n\n"
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"a father who speaks beside his son": {
			"Then Ned Pike left. " + talk(30, "“No,” said Ned.") + talk(12, "“Yes,” said Mr. Pike.") + talk(2, "Mr. Pike frowned, for Ned was late."),
			[]string{"Ned | Ned Pike", "Mr. Pike"},
		},
		"a knight is no mister": {
			"Then Ned Pike left. " + gap + talk(2, "“No,” said Sir Hugh Pike.") + talk(3, "Then Mr. Pike sat."),
			[]string{"Ned Pike | Mr. Pike", "Sir Hugh Pike"},
		},
		"a younger brother": {
			talk(2, "Then Hugh Pike sat.", "“Yes,” said Mr. Pike.", "Then Mr. Ned Pike left.") + gap + talk(2, "“No,” said Mr. Ned."),
			[]string{"Hugh Pike | Mr. Pike", "Mr. Ned Pike | Mr. Ned"},
		},
		"a saint": {talk(2, "“No,” said Luke Pike.", "They spoke of St. Luke."), []string{"Luke Pike"}},
		"a married name that the narrator uses too": {
			talk(4, "“Come here, Mrs. Pike!” said Bram.", "“No,” said Harriet.") + talk(30, "Then Harriet sat.") + talk(12, "They spoke of Mrs. Pike.") +
				talk(12, "“I hear Mrs. Pike is out,” said Bram.") + talk(3, "Mrs. Pike was late, for Harriet hated clocks."),
			[]string{"Harriet | Mrs. Pike", "Bram"},
		},
	} {
		assert.ElementsMatch(t, c.want, listing(document(c.text)), name)
	}
}

func TestALongNovelHasNoPagesForNamesakesPetNamesOrOffices(t *testing.T) {
	text := talk(20, "“Hush,” said Ada.") + talk(2, "“Go,” said Oleg Durov.", "Then Oleg left.") + talk(3, "“Amen,” said the Vicar.") +
		strings.Repeat(filler(), 4) + "\n\n" + talk(2, "“Stay,” said Oleg.") + talk(2, "“Come here, Bunty!” she said.") +
		filler() + "\n\n" + talk(2, "“Sit,” said Oleg Panin.")
	doc := document(text)
	assert.ElementsMatch(t, []string{"Ada", "Oleg Durov | Oleg", "Oleg Panin"}, listing(doc))
	assert.Len(t, People(doc)[1].Mentions, 4, "an “Oleg” far from any Durov is another's")
}
