package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
