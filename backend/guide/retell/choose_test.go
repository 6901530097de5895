package retell

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

func lineAt(start int, text string) line {
	support := &story.Passage{Span: story.Span{Start: start, End: start + 10}}
	return line{Claim: story.Claim{Text: text, Support: support}, terms: terms.Content(text), words: terms.Count(text), worth: 1}
}

func TestAnEventIsNotToldAgainInOtherWords(t *testing.T) {
	const first, second = "Piet rides away to answer the summons.", "Piet leaves Ghent to answer the summons."
	other := lineAt(50, "Noor sells the mill.")

	assert.Len(t, choose([]line{lineAt(0, first), lineAt(0, second), other}, 100), 2)
	assert.Len(t, choose([]line{lineAt(0, first), lineAt(20, second), other}, 100), 3, "another passage may be another event")
}

func TestALineThatPointsAtNobodyGivesWay(t *testing.T) {
	lines := []line{lineAt(0, "Piet warns them."), lineAt(20, "Piet warns the bargemen and thanks them.")}

	weigh(lines)

	assert.Less(t, lines[0].worth, 0.9*lines[1].worth)
}

func TestAFewWeightyLinesDoNotMakeAllTheRestFiller(t *testing.T) {
	var lines []line
	for i, worth := range []float64{30, 1, 1, 0.1, 1, 1, 1, 1, 1, 20} {
		lines = append(lines, lineAt(20*i, "Piet rows."))
		lines[i].worth = worth
	}

	assert.Len(t, withoutFiller(lines), 9)
}
