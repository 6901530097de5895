package genre

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnAuthorIsNeverTestedOnTheirOwnWork(t *testing.T) {
	var examples []example
	for i, row := range rows(12, "noir", "farce") {
		row.Author = fmt.Sprint("Author ", i%6)
		examples = append(examples, newExample(row, fromLesson))
	}
	assignFolds(examples)
	perFold := map[int]int{}
	for i, e := range examples {
		assert.Equal(t, examples[i%6].Fold, e.Fold)
		perFold[e.Fold]++
	}
	assert.Equal(t, map[int]int{1: 8, 2: 8, 3: 8}, perFold)
}

func TestAWritersOwnFileCanStillBeScored(t *testing.T) {
	var examples []example
	for _, row := range rows(folds, "noir") {
		row.Author = "Me"
		examples = append(examples, newExample(row, fromLesson))
	}
	assignFolds(examples)
	assert.Equal(t, []int{1, 2, 3}, []int{examples[0].Fold, examples[1].Fold, examples[2].Fold})
}
