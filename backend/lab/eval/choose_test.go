package eval

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/lab/quiz"
)

func TestAMisdirectedQuestionGoesToAnotherStoryWhateverTheSample(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"a.txt", "b.txt", "c.md", quiz.FileName} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	questions := make([]quiz.Question, 30)
	for i := range questions {
		questions[i] = quiz.Question{Story: "a.txt", Text: strconv.Itoa(i), Answers: []string{"yes"}, Evidence: [][2]int{{0, 3}}}
	}

	turned, err := Misdirect(questions, []Folder{Folder(folder)}, 1)
	require.NoError(t, err)
	asked := map[string]bool{}
	for _, q := range turned {
		asked[q.Story] = true
		assert.Equal(t, quiz.Question{Story: q.Story, Text: q.Text, Unanswerable: true}, q)
	}
	assert.Equal(t, map[string]bool{"b.txt": true, "c.md": true}, asked)

	some, err := Misdirect(questions[10:], []Folder{Folder(folder)}, 1)
	require.NoError(t, err)
	assert.Equal(t, turned[10:], some)
}

func TestAChoiceOfStoriesKeepsAllOfTheirQuestions(t *testing.T) {
	questions := []quiz.Question{{Story: "a"}, {Story: "b"}, {Story: "c"}, {Story: "a"}, {Story: "b"}, {Story: "c"}}

	assert.Len(t, OfStories(questions, 2, 1), 4)
	assert.Equal(t, questions, OfStories(questions, 0, 1))
}

func TestASampleDependsOnlyOnItsSeed(t *testing.T) {
	questions := make([]quiz.Question, 100)
	for i := range questions {
		questions[i].ID = strconv.Itoa(i)
	}
	assert.Len(t, Sample(questions, 10, 1), 10)
	first := Sample(questions, 10, 1)
	assert.Equal(t, first, Sample(questions, 10, 1))
	assert.NotEqual(t, first, Sample(questions, 10, 2))
	assert.Equal(t, questions, Sample(questions, 0, 1))
}
