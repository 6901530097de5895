package terms_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/terms"
)

func TestNumberWordsAreReadAsCardinalsOrOrdinals(t *testing.T) {
	for word, want := range map[string][]any{
		"one": {1, false}, "twenty": {20, false}, "thirty": {30, false}, "ninety": {90, false},
		"twelfth": {12, true}, "twentieth": {20, true}, "fortieth": {40, true}, "tieth": {0, false}, "": {0, false},
	} {
		value, isOrdinal := terms.NumberWord(word)
		assert.Equal(t, want, []any{value, isOrdinal}, word)
	}
}
