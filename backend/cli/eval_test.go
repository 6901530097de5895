package cli_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

// evalFolder has two stories and no stories folder, and questions about one of them.
func evalFolder(t *testing.T) (folder, questions string) {
	t.Helper()
	folder = filepath.Dir(writeFile(t, "goat.md", lighthouse))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "mill.md"), []byte("# The Silent Windmill\n\nOld Bram ground no corn that year."), 0o600))
	start := strings.Index(lighthouse, "Naïma hid")
	return folder, writeFile(t, "own.jsonl", fmt.Sprintf(`
{"story": "goat.md", "question": "Where was the spare key hidden?", "answers": ["a copper kettle"], "explicit": true, "paraphrased": true, "evidence": [[%d, %d]]}
{"story": "goat.md", "question": "How old was Turnip?", "unanswerable": true}`, start, len(lighthouse)))
}

func TestEvalFindsAFilesEvidenceInTheStoredText(t *testing.T) {
	newHome(t)
	folder, questions := evalFolder(t)

	lines := runJSON[struct {
		Evidence eval.Gold
		Passages []story.Passage
		Overlap  eval.Mean `json:"passages_overlap_evidence_paraphrased"`
	}](t, 0, "eval", folder, "--questions", questions, "--passages-only", "--explicit", "--answers")

	require.Len(t, lines, 2)
	assert.Equal(t, "Naïma hid the spare key inside a copper kettle, and rowed for help", lines[0].Evidence[0].Text)
	assert.NotEmpty(t, lines[0].Passages)
	assert.Equal(t, eval.Mean{Value: 1, Count: 1}, lines[1].Overlap)
	assert.Empty(t, runJSON[story.Story](t, 0, "list"))
}

func TestAKeptLibraryGetsEveryFoldersStoriesOnce(t *testing.T) {
	newHome(t)
	folder, questions := evalFolder(t)
	other := filepath.Dir(writeFile(t, "well.txt", "Nobody drew water from the well."))

	for range 2 {
		report := runJSON[eval.Report](t, 0, "eval", folder, "--questions", questions, "--passages-only", "--with", other, "--keep-library")[0]
		assert.Equal(t, 2, report.Questions)
		assert.Equal(t, eval.Mean{Value: 1, Count: 1}, report.PassagesHoldAnswer)
	}
	assert.Len(t, runJSON[story.Story](t, 0, "list"), 3)
}

func inCache(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(os.Getenv("STORYSHELF_HOME"), "cache", pattern))
	require.NoError(t, err)
	return paths
}

func TestEvalIndexesAgainOnlyWhatHasChanged(t *testing.T) {
	newHome(t)
	folder, _ := evalFolder(t)
	well := writeFile(t, "well.txt", "Nobody drew water from the well but Edda.")
	questions := writeFile(t, "typed.jsonl", `
{"story": "goat.md", "kind": "fact", "question": "wheres the spare key", "accept": ["KETTLE"]}
{"story": "well.txt", "kind": "who is", "question": "who drew water", "accept": ["Edda"]}`)
	// A story gets a new id in each library that it is added to.
	evaluate := func() (goatID string) {
		lines := runJSON[struct{ Passages []story.Passage }](t, 0, "eval", folder, filepath.Dir(well), "--questions", questions, "--passages-only", "--answers")
		return lines[0].Passages[0].StoryID
	}

	first := evaluate()
	assert.Equal(t, first, evaluate())
	require.NoError(t, os.WriteFile(inCache(t, "eval/libraries/*/library.db")[0], []byte("not a library"), 0o600))
	remade := evaluate()
	assert.NotEqual(t, first, remade)
	require.NoError(t, os.WriteFile(well, []byte("Nobody drew water from the well but Osk."), 0o600))
	assert.NotEqual(t, remade, evaluate())

	comparison := runJSON[eval.Comparison](t, 0, "eval", "compare", "1", "4")[0]
	assert.InDelta(t, -0.5, comparison.Figures["passages_hold_key_phrase"].Mean, 1e-9)
	assert.Empty(t, comparison.Won)
	require.Len(t, comparison.Lost, 1)
	assert.Equal(t, "who drew water", comparison.Lost[0].Question)
}

func TestARerunTakesItsRepliesFromTheCacheAndTimesNone(t *testing.T) {
	newHome(t)
	folder, _ := evalFolder(t)
	questions := writeFile(t, "typed.jsonl", `{"story": "goat.md", "kind": "fact", "question": "Where did Naïma hide the spare key?", "accept": ["kettle"]}`)
	evaluate := func(flags ...string) (answer story.Answer, scores eval.Scores) {
		lines := runJSON[json.RawMessage](t, 0, append(flags, "eval", folder, "--questions", questions, "--answers", "--model", testenv.ChatModel)...)
		require.NoError(t, errors.Join(json.Unmarshal(lines[0], &answer), json.Unmarshal(lines[1], &scores)))
		return answer, scores
	}

	first, before := evaluate("--name=before")
	speeds := readFile(t, inCache(t, "speeds.json")[0])
	again, after := evaluate()

	assert.Equal(t, [2]string{"before", "1"}, [2]string{before.Run, after.Run})
	assert.Equal(t, 1, before.TotalMS.Count)
	assert.Equal(t, first.Text, again.Text)
	assert.Equal(t, eval.Mean{Value: 1, Count: 1}, after.Kinds["fact"].RightOverall)
	assert.True(t, again.Cached)
	assert.Zero(t, again.Timings.Total)
	assert.Zero(t, after.TotalMS)
	assert.Equal(t, speeds, readFile(t, inCache(t, "speeds.json")[0]))

	_, fresh := evaluate("--fresh=true")
	assert.Equal(t, 1, fresh.TotalMS.Count)
}
