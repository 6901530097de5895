package sheet

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNoCellHoldsAControlCharacterOrHidesAFormulaBehindOne(t *testing.T) {
	got := CSV([][]string{{"a\x1b[2Jb", "/two\r\nlines\t.txt", "\x00=1+1", "caf\xe9\u0085"}})
	assert.Equal(t, "\ufeffa [2Jb,/two  lines .txt,' =1+1,caf\ufffd \n", string(got))
}
