package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

func TestGuideTakesNotesPrintsThemAndIsScored(t *testing.T) {
	newHome(t)
	path := writeFile(t, "key.txt", "The *Key*\n\nMr. Aldous kept the bank in Ghent. On Monday Berthe stole the brass key from the safe. That night the constable arrested Berthe.\n")
	require.Zero(t, run("add", path).status)
	withModel := func(args ...string) []string { return append(args, "--model", testenv.ChatModel) }

	empty := runJSON[story.Guide](t, 0, withModel("guide", "key.txt", "--as-is")...)[0]
	assert.False(t, empty.Ready)
	assert.Empty(t, empty.Synopsis)

	markdown := filepath.Join(t.TempDir(), "guide.md")
	made := run(withModel("guide", "key.txt", "--markdown", markdown)...)
	require.Zero(t, made.status, made.stderr)
	assert.Regexp(t, `(?s)SYNOPSIS.*Berthe.*OUTLINE.*notes on all \d+ words`, made.stdout)
	written, err := os.ReadFile(markdown)
	require.NoError(t, err)
	assert.Regexp(t, `(?s)^# A guide to .*## Synopsis.*Berthe.*## Who is who`, string(written))

	questions := writeFile(t, "plots.jsonl", `{"story": "key.txt", "question": "What is the plot?", "answers": ["Berthe stole the key and was arrested."]}`)
	report := runJSON[eval.GuideReport](t, 0, withModel("eval", "guides", filepath.Dir(path), "--questions", questions, "--keep-library")...)[0]
	assert.Positive(t, report.Guide.Rouge1.Value)

	assert.Equal(t, 2, run("guide", "key.txt", "other.txt", "--markdown", markdown).status)
	assert.Equal(t, 1, run("guide", "no such story").status)
}
