package samples_test

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/samples"
)

func TestSixShortStoriesAreMarkedAsModelWritten(t *testing.T) {
	stories := readStories(t)
	require.Len(t, stories, 6)
	var chapters []int
	for name, text := range stories {
		assert.Regexp(t, `^# .+\n\nBy Storyshelf \(model-written\)\n\n`, text, name)
		words := len(strings.Fields(text))
		assert.True(t, 800 <= words && words <= 1500, "%s has %d words", name, words)
		chapters = append(chapters, strings.Count(text, "\n## "))
	}
	assert.ElementsMatch(t, []int{0, 0, 0, 0, 0, 3}, chapters)
}

func TestEvidenceAndAnswersAreAcceptedButAnEchoIsNot(t *testing.T) {
	stories := readStories(t)
	for _, q := range readQuestions(t) {
		assert.True(t, q.Accepts(evidenceOf(q, stories)), "%s: the evidence lacks the answer", q.ID)
		assert.False(t, q.Accepts(q.Text), "%s: repeating the question would pass", q.ID)
		require.NotEmpty(t, q.Answers, q.ID)
		for _, answer := range q.Answers {
			assert.True(t, q.Accepts(answer), "%s: %q would fail", q.ID, answer)
		}
	}
}

func TestEachStoryIsAskedAboutFromStartToEndHalfInParaphrase(t *testing.T) {
	questions := readQuestions(t)
	for name, text := range readStories(t) {
		paraphrased, thirds := map[bool]int{}, map[int]bool{}
		for _, q := range questions {
			if q.Story == name {
				paraphrased[q.Paraphrased]++
				thirds[3*q.Evidence[0][0]/len(text)] = true
			}
		}
		assert.Equal(t, map[bool]int{true: 4, false: 4}, paraphrased, name)
		assert.Len(t, thirds, 3, name)
	}
}

func TestParaphrasesShareFewWordsWithTheirEvidence(t *testing.T) {
	stories := readStories(t)
	for _, q := range readQuestions(t) {
		shared := terms.Content(q.Text).ShareIn(terms.NewSet(terms.Stems(evidenceOf(q, stories))))
		if q.Paraphrased {
			assert.Less(t, shared, 0.5, q.ID)
		} else {
			assert.GreaterOrEqual(t, shared, 0.5, q.ID)
		}
	}
}

func evidenceOf(q quiz.Question, stories map[string]string) string {
	var parts []string
	for _, span := range q.Evidence {
		parts = append(parts, stories[q.Story][span[0]:span[1]])
	}
	return strings.Join(parts, " ")
}

func readStories(t *testing.T) map[string]string {
	t.Helper()
	files, err := fs.Glob(samples.FS(), "stories/*")
	require.NoError(t, err)
	stories := map[string]string{}
	for _, file := range files {
		text, err := fs.ReadFile(samples.FS(), file)
		require.NoError(t, err)
		stories[path.Base(file)] = string(text)
	}
	return stories
}

func readQuestions(t *testing.T) []quiz.Question {
	t.Helper()
	questions, err := quiz.Read(samples.FS())
	require.NoError(t, err)
	require.Len(t, questions, 48)
	return questions
}
