package samples_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/kljensen/snowball/english"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/samples"
)

type question struct {
	ID, Story, Question string
	Answers, Accept     []string
	Evidence            [][2]int
	Paraphrased         bool
}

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
		assert.True(t, q.accepts(q.evidenceIn(stories)), "%s: the evidence lacks the answer", q.ID)
		assert.False(t, q.accepts(q.Question), "%s: repeating the question would pass", q.ID)
		require.NotEmpty(t, q.Answers, q.ID)
		for _, answer := range q.Answers {
			assert.True(t, q.accepts(answer), "%s: %q would fail", q.ID, answer)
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
		asked := slices.DeleteFunc(words(q.Question), english.IsStopWord)
		evidence := stems(q.evidenceIn(stories))
		shared := 0.0
		for _, word := range asked {
			if strings.Contains(evidence, stems(word)) {
				shared++
			}
		}
		if q.Paraphrased {
			assert.Less(t, shared/float64(len(asked)), 0.5, q.ID)
		} else {
			assert.GreaterOrEqual(t, shared/float64(len(asked)), 0.5, q.ID)
		}
	}
}

func (q question) accepts(answer string) bool {
	return slices.ContainsFunc(q.Accept, func(phrase string) bool {
		return strings.Contains(stems(answer), stems(phrase))
	})
}

func (q question) evidenceIn(stories map[string]string) string {
	var parts []string
	for _, span := range q.Evidence {
		parts = append(parts, stories[q.Story][span[0]:span[1]])
	}
	return strings.Join(parts, " ")
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// stems puts a space on each side of every stem, so that only whole words match.
func stems(text string) string {
	all := words(text)
	for i, word := range all {
		all[i] = english.Stem(word, true)
	}
	return " " + strings.Join(all, " ") + " "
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

func readQuestions(t *testing.T) []question {
	t.Helper()
	data, err := fs.ReadFile(samples.FS(), "questions.jsonl")
	require.NoError(t, err)
	var questions []question
	for line := range bytes.Lines(data) {
		var q question
		require.NoError(t, json.Unmarshal(line, &q))
		questions = append(questions, q)
	}
	require.Len(t, questions, 48)
	return questions
}
