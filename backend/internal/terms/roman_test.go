package terms_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/terms"
)

func TestRomanNumeralsAreReadInEitherCase(t *testing.T) {
	for numeral, want := range map[string]int{"i": 1, "IV": 4, "xlix": 49, "MDCCCXCVIII": 1898, "": 0, "five": 0} {
		assert.Equal(t, want, terms.RomanValue(numeral), numeral)
	}
}
