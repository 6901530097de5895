package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

const everyPear = "Everywhere pears are mentioned"

func limitOf(t *testing.T, name string) int {
	t.Helper()
	return runJSON[story.Story](t, 0, "list", "--story", name)[0].SpoilerLimit
}

func TestALimitIsSetLiftedNarrowedAndCleared(t *testing.T) {
	newHome(t)
	addOrchard(t)
	assert.Contains(t, run("spoilers", "pears.md", "--until-chapter", "4").stderr, "has 3 chapters")
	assert.Equal(t, 2, run("spoilers", "pears.md", "--until-chapter", "0").status)
	assert.Equal(t, 2, runJSON[story.Story](t, 0, "spoilers", "pears.md", "--until-chapter", "2")[0].SpoilerLimit)
	assert.Contains(t, run("spoilers", "pears.md").stdout, "past chapter 2")
	assert.Regexp(t, spoilers, runJSON[story.Document](t, 0, "show", "pears.md")[0].Text)

	for _, command := range []string{"ask", "search"} {
		limited := run(command, everyPear)
		assert.NotRegexp(t, spoilers, limited.stdout)
		assert.Contains(t, limited.stdout+limited.stderr, "after chapter 2 was left out")
		assert.NotRegexp(t, spoilers, run(command, everyPear, "--story", "pears.md", "--until-chapter", "3").stdout)
		assert.NotContains(t, run(command, everyPear, "--story", "pears.md", "--until-chapter", "1").stdout, "best pears")
		assert.Regexp(t, spoilers, run(command, everyPear, "--allow-spoilers").stdout)
	}

	chat := ask(t, everyPear, "--allow-spoilers", "--save").Chat
	assert.NotRegexp(t, spoilers, run("ask", everyPear, "--chat", chat).stdout, "it was lifted for one question")
	assert.NotRegexp(t, spoilers, run("chats", "show", chat).stdout)
	assert.Regexp(t, spoilers, run("chats", "show", chat, "--allow-spoilers").stdout)

	assert.Zero(t, runJSON[story.Story](t, 0, "spoilers", "pears.md", "--clear")[0].SpoilerLimit)
	assert.Regexp(t, spoilers, run("ask", everyPear).stdout)
}

func TestARunsLimitStaysWithItsChatThroughAnEdit(t *testing.T) {
	newHome(t)
	path := addOrchard(t)
	chat := ask(t, everyPear, "--story", "pears.md", "--until-chapter", "2", "--save").Chat
	assert.NotRegexp(t, spoilers, run("ask", "Who are the characters in The Pear Orchard?", "--chat", chat).stdout)

	first := orchard[strings.Index(orchard, "## Blossom"):strings.Index(orchard, "## Harvest")]
	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(orchard, first, "", 1)), 0o600))
	require.Zero(t, run("add", path).status)
	later := run("ask", everyPear, "--chat", chat).stdout
	assert.Contains(t, later, "best pears")
	assert.NotRegexp(t, spoilers, later)
	assert.Regexp(t, spoilers, run("ask", everyPear).stdout, "the story itself has no limit")
}

func TestALimitFollowsItsChapterThroughAnEditADraftAndAnExport(t *testing.T) {
	newHome(t)
	path := addOrchard(t)
	id := runJSON[story.Story](t, 0, "spoilers", "pears.md", "--until-chapter", "2")[0].ID
	edited := strings.Replace(orchard, "## Blossom", "## Winter\n\nSnow lay on the bare branches all that year.\n\n## Blossom", 1)
	require.NoError(t, os.WriteFile(path, []byte(edited), 0o600))
	require.Zero(t, run("add", path).status)
	assert.Equal(t, 3, limitOf(t, id))

	draft := runJSON[story.Addition](t, 0, "add", writeFile(t, "final.md", orchard))[0]
	require.Equal(t, id, draft.DraftOf)
	assert.NotRegexp(t, spoilers, run("ask", everyPear).stdout, "a draft takes the limit")
	require.Zero(t, run("draft", "replace", draft.ID).status)
	assert.Equal(t, 2, limitOf(t, id))

	export := filepath.Join(t.TempDir(), "shelf")
	require.Zero(t, run("export", export).status)
	newHome(t)
	require.Zero(t, run("add", export).status)
	assert.Equal(t, 2, limitOf(t, id))
	assert.NotRegexp(t, spoilers, run("ask", everyPear).stdout)
}
