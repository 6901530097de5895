package eval

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestRougeLScoresStemsInOrder(t *testing.T) {
	assert.InDelta(t, 1, rougeL("The foxes jumped!", "the fox jumps"), 1e-9)
	assert.InDelta(t, 2*2.0/(4+3), rougeL("a hen chased foxes", "a fox chased"), 1e-9)
	assert.Zero(t, rougeL("", "a fox"))
}

func TestRecallIgnoresStopWordsUnlessThereAreNoOthers(t *testing.T) {
	assert.InDelta(t, 0.5, wordRecall("some foxes", "the fox and the hen"), 1e-9)
	assert.InDelta(t, 1, wordRecall("No, never.", "no"), 1e-9)
}

func TestRougeNCountsARepeatedRunOnlyAsOftenAsTheReferenceHasIt(t *testing.T) {
	assert.InDelta(t, 2*2.0/(4+3), rougeN(1)("foxes fox fox ran", "a fox ran"), 1e-9)
	assert.InDelta(t, 2*1.0/(3+2), rougeN(2)("foxes fox fox ran", "a fox ran"), 1e-9)
	assert.Zero(t, rougeN(2)("fox", "fox"))
}
