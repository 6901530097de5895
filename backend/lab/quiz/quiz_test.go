package quiz_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/lab/quiz"
)

func holding(lines string) fs.FS { return fstest.MapFS{quiz.FileName: {Data: []byte(lines)}} }

func TestOnlyAnUnanswerableQuestionGoesWithoutAnswers(t *testing.T) {
	questions, err := quiz.Read(holding(`{"story": "a", "question": "Who?", "unanswerable": true}`))
	require.NoError(t, err)
	assert.True(t, questions[0].Unanswerable)

	_, err = quiz.Read(holding(`{"story": "a", "question": "Who?"}`))
	require.ErrorContains(t, err, "Line 1 of questions.jsonl lacks")
	_, err = quiz.Read(holding(`{"story": "a", "question": "Who?", "answers": ["I"], "unanswerable": true}`))
	require.ErrorContains(t, err, "yet has answers")
}

func TestKeyPhrasesAloneAreTakenAsTheyStand(t *testing.T) {
	questions, err := quiz.Read(holding(`
{"story": "a", "question": "Who is she?", "accept": ["Mill", "grinds"]}
{"story": "a", "question": "Who is she?", "accept": ["Mill", "grinds"], "answers": ["She grinds."]}
{"story": "a", "question": "Does she?", "accept": ["no"], "kind": "yes or no"}`))
	require.NoError(t, err)

	for answer, want := range map[string][3]bool{
		"The MILLER.":        {true, false, false},
		"She is grinding.":   {false, true, false},
		"“No, she doesn't.”": {false, false, true},
		"Nobody knows.":      {},
		"Yes, no doubt.":     {},
	} {
		for i, q := range questions {
			assert.Equal(t, want[i], q.Accepts(answer), "line %d: %s", i+1, answer)
		}
	}
}

func TestAWordingNeedsAKnownRoute(t *testing.T) {
	_, err := quiz.ReadWordings(holding(`{"question": "Hi", "route": "help"}`+"\n"+`{"question": "Hi", "route": "halp"}`), quiz.FileName)
	require.ErrorContains(t, err, "Line 2")
}
