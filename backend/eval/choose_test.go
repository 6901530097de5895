package eval

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/quiz"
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

	turned, err := Misdirect(questions, Folder(folder), 1)
	require.NoError(t, err)
	asked := map[string]bool{}
	for _, q := range turned {
		asked[q.Story] = true
		assert.Equal(t, quiz.Question{Story: q.Story, Text: q.Text, Unanswerable: true}, q)
	}
	assert.Equal(t, map[string]bool{"b.txt": true, "c.md": true}, asked)

	some, err := Misdirect(questions[10:], Folder(folder), 1)
	require.NoError(t, err)
	assert.Equal(t, turned[10:], some)
}

func TestATypoChangesOneLongWordByALetter(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		wrong := mistype("The Zoo of Déjà", dice)
		assert.Regexp(t, `^The Zoo of \pL{3,5}$`, wrong)
		assert.NotEqual(t, "the zoo of déjà", strings.ToLower(wrong))
		assert.Regexp(t, `^A \pL{1,3}$`, mistype("A Ox", dice))
		assert.Regexp(t, `^(Ii|[A-HJ-Z])$`, mistype("I", dice))
	}
	assert.Equal(t, "1984", mistype("1984", dice))
}

func TestATitleIsNamedInSeveralWays(t *testing.T) {
	dice, seen := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 200 {
		seen[nameIn("Why did Ann go?", "Flax", dice)] = true
	}
	assert.Len(t, seen, 8)
	for _, want := range []string{"In Flax, why did Ann go?", "Why did Ann go in flax?", "Flax: Why did Ann go?"} {
		assert.Contains(t, seen, want)
	}
}

func TestAChoiceOfStoriesKeepsAllOfTheirQuestions(t *testing.T) {
	questions := []quiz.Question{{Story: "a"}, {Story: "b"}, {Story: "c"}, {Story: "a"}, {Story: "b"}, {Story: "c"}}

	assert.Len(t, OfStories(questions, 2, 1), 4)
	assert.Equal(t, questions, OfStories(questions, 0, 1))
}
