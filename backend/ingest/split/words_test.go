package split_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ingest/split"
)

func TestWordsAreKnownWhateverTheirPrinting(t *testing.T) {
	text := "‘Mr. Cæsar won’t,’ said the dogs’\nCAFÉ-owner--_twice_.\n\n猫は \xff 'tis"
	var written, keys, pauses []string
	for word := range split.Words(text) {
		written, keys, pauses = append(written, word.Of(text)), append(keys, word.Key), append(pauses, word.Pause)
	}

	assert.Equal(t, []string{"Mr", "Cæsar", "won’t", "said", "the", "dogs", "CAFÉ", "owner", "twice", "猫", "は", "tis"}, written)
	assert.Equal(t, []string{"mr", "caesar", "won't", "said", "the", "dogs", "cafe", "owner", "twice", "猫", "は", "tis"}, keys)
	assert.Equal(t, []string{"", "", "", ",", "", "", "", "", "—", split.Paragraph, ""}, pauses[:11])
}
