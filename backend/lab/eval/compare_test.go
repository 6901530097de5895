package eval

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func markOf(question string, right float64) Mark {
	return Mark{Story: "a.txt", Question: question, Figures: map[string]float64{"right_overall": right}}
}

func TestRunsAreComparedQuestionByQuestion(t *testing.T) {
	a := []Mark{markOf("who", 0), markOf("why", 1), markOf("who", 0), markOf("how", 1), markOf("only in A", 0)}
	b := []Mark{markOf("how", 1), markOf("who", 1), markOf("who", 1), markOf("why", 0)}
	a[1].Figures["total_ms"], a[3].Figures["total_ms"], b[0].Figures["total_ms"] = 900, 500, 400

	c, err := Compare(a, b)
	require.NoError(t, err)

	assert.Equal(t, [2]int{4, 1}, [2]int{c.Questions, c.Unpaired})
	right := c.Figures["right_overall"]
	assert.Equal(t, []float64{0.5, 0.75, 0.25}, []float64{right.A, right.B, right.Mean})
	assert.InDelta(t, 0.4787, *right.StandardError, 1e-4, "of the gains 1, -1, 1 and 0")
	assert.Equal(t, Difference{A: 500, B: 400, Mean: -100, Count: 1}, c.Figures["total_ms"])
	assert.Len(t, c.Won, 2)
	assert.Equal(t, []Change{{Story: "a.txt", Question: "why", Figure: "right_overall", A: 1}}, c.Lost)

	_, err = Compare(a[4:], b)
	assert.ErrorContains(t, err, "the same questions")
}

func TestARunIsSavedUnderItsNameOrTheNextNumber(t *testing.T) {
	runs, marks := Runs(filepath.Join(t.TempDir(), "runs")), []Mark{markOf("who", 1), markOf("why", 0)}
	for _, names := range [][2]string{{"", "1"}, {"before", "before"}, {"9", "9"}, {"", "10"}, {"", "11"}} {
		saved, err := runs.Save(names[0], marks)
		require.NoError(t, err)
		assert.Equal(t, names[1], saved)
	}
	for _, name := range []string{"before", runs.path("10")} {
		loaded, err := runs.Load(name)
		require.NoError(t, err)
		assert.Equal(t, marks, loaded)
	}
	_, err := runs.Load("after")
	assert.ErrorContains(t, err, "no run called “after”")
}
