package terms_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/terms"
)

func TestAQuotationHasOnePairOfOuterMarks(t *testing.T) {
	for sentence, want := range map[string]string{
		"'The miller's boat\nsank.":   "“The miller's boat sank.”",
		"The boat sank.’":             "“The boat sank.”",
		`"The boat sank."`:            "“The boat sank.”",
		"'It sank,' said Piet.":       "“'It sank,' said Piet.”",
		"“It sank,” said Piet. “Go.”": "“‘It sank,’ said Piet. ‘Go.’”",
	} {
		assert.Equal(t, want, terms.Quoted(sentence))
	}
}
