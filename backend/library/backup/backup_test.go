package backup_test

import (
	"archive/zip"
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/library/backup"
	"storyshelf/backend/story"
)

func zipOf(t *testing.T, folder string) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "again.ZIP"))
	require.NoError(t, err)
	defer file.Close()
	archive := zip.NewWriter(file)
	require.NoError(t, archive.AddFS(os.DirFS(folder)))
	require.NoError(t, archive.Close())
	return file.Name()
}

func TestAnExportComesBackWholeAndOnlyOnce(t *testing.T) {
	from, _ := usedShelf(t)
	folder := from.export("Zoë’s shelf")
	for name, path := range map[string]string{
		"zip": from.export("shelf.zip"), "folder": folder, "in a folder": filepath.Dir(folder), "zipped again": zipOf(t, filepath.Dir(folder)),
	} {
		t.Run(name, func(t *testing.T) {
			to := newShelf(t)
			assert.Equal(t, []story.Status{story.StatusAdded, story.StatusAdded}, statuses(to.add(path)))
			assert.Equal(t, []story.Status{story.StatusUnchanged, story.StatusUnchanged}, statuses(to.add(path)))
			assert.Equal(t, from.contents(), to.contents())
		})
	}
}

func TestAnExportIsPlainFiles(t *testing.T) {
	from, id := usedShelf(t)
	folder := from.export("shelf")
	for pattern, want := range map[string]string{
		"stories/Turnip (" + id + ").txt": "She hid the key in a kettle.",
		"stories/a b CON (*).txt":         "The cellar breathed",
		"chats/Where is the key (*).md":   "And why?",
		"tags.csv":                        "humour; adventure",
	} {
		names, err := filepath.Glob(filepath.Join(folder, pattern))
		require.NoError(t, err)
		require.Len(t, names, 1, pattern)
		text, err := os.ReadFile(names[0])
		require.NoError(t, err)
		assert.Contains(t, string(text), want)
	}
}

func TestALibraryThatHasTheStoryKeepsItsOwnAndGainsTheRest(t *testing.T) {
	from, _ := usedShelf(t)
	to := newShelf(t)
	id := to.add(write(t, "copy.md", goat))[0].ID
	require.NoError(t, to.SetTags(t.Context(), []string{id}, []string{"horror"}))
	to.teach("taught there")
	own := to.contents().Versions.Current

	assert.Equal(t, []story.Status{story.StatusDuplicate, story.StatusAdded}, statuses(to.add(from.export("shelf.zip"))))

	got := to.contents()
	kept := got.Stories[1]
	assert.Equal(t, []any{id, "Turnip", []string{"horror"}, []string{"Year 5"}}, []any{kept.ID, kept.Title, kept.Genres, kept.Labels})
	assert.Equal(t, id, got.Chats[0].Turns[1].Answer.Citations[0].StoryID)
	assert.Equal(t, story.Versions{Current: own, Proposed: from.contents().Versions.Current, CanUndo: true}, got.Versions)
}

func TestAChatThatWentOnElsewhereGainsItsNewTurns(t *testing.T) {
	from, id := usedShelf(t)
	to := newShelf(t)
	to.add(from.export("monday.zip"))
	chat := from.contents().Chats[0].ID
	from.ask(chat, "Asked there?", id)
	to.ask(chat, "Asked here?", id)

	to.add(from.export("tuesday.zip"))

	var asked []string
	for _, turn := range to.contents().Chats[0].Turns {
		asked = append(asked, turn.Question.Text)
	}
	assert.Equal(t, []string{"Where is the key?", "And why?", "Asked here?", "Asked there?"}, asked)
}

func TestAnEditedTextIsOfferedAsADraftAndOverwritesNothing(t *testing.T) {
	s, id := usedShelf(t)
	before, err := s.Document(t.Context(), id)
	require.NoError(t, err)
	folder := s.export("shelf")
	write(t, filepath.Join(folder, "stories", "Turnip ("+id+").txt"), "Na\xefma sold the goat.\r\n")

	draft := s.add(folder)[0]

	assert.Equal(t, []any{story.StatusAdded, id, "Turnip"}, []any{draft.Status, draft.DraftOf, draft.Title})
	doc, err := s.Document(t.Context(), draft.ID)
	require.NoError(t, err)
	assert.Equal(t, "Naïma sold the goat.", strings.TrimSpace(doc.Text))
	after, err := s.Document(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, before, after)

	_, err = s.ReplaceDraft(t.Context(), draft.ID)
	require.NoError(t, err)
	after, err = s.Document(t.Context(), id)
	require.NoError(t, err)
	assert.Equal(t, []string{doc.Text, before.Path}, []string{after.Text, after.Path})
}

func TestAnOldExportIsNeverOfferedToReplaceAnEditedStory(t *testing.T) {
	from, id := usedShelf(t)
	old := from.export("old.zip")
	doc, err := from.Document(t.Context(), id)
	require.NoError(t, err)
	write(t, doc.Path, goat+"\nThen she rowed for help.\n")

	for _, to := range []shelf{from, newShelf(t)} {
		edited := to.add(doc.Path)[0]
		restored := to.add(old)[0]
		assert.Equal(t, []any{story.StatusAdded, "Turnip (from an export)", ""}, []any{restored.Status, restored.Title, restored.DraftOf})
		following, err := to.StoriesAt(t.Context(), doc.Path, "")
		require.NoError(t, err)
		require.Len(t, following, 1)
		assert.Equal(t, edited.ID, following[0].ID)
	}
}

func TestAnotherTextFromAnExportTakesTheStorysSpoilerLimit(t *testing.T) {
	s, path := newShelf(t), write(t, "goat.md", goat)
	id := s.add(path)[0].ID
	older := s.export("older.zip")
	s.add(write(t, path, goat+"\nThe goat ate it.\n"))
	require.NoError(t, s.SetSpoilerLimit(t.Context(), id, story.LimitChoice{Chapter: 1}))

	beside, err := s.Document(t.Context(), s.add(older)[0].ID)
	require.NoError(t, err)
	require.NotEqual(t, id, beside.ID)
	assert.Equal(t, 1, beside.SpoilerLimit)
}

func TestWhatIsSoundInADamagedLibraryIsStillExported(t *testing.T) {
	from, id := usedShelf(t)
	db, err := sql.Open("sqlite", from.path)
	require.NoError(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), `UPDATE texts SET chapters = '[{' WHERE story_id = ?; UPDATE turns SET answer = '{' WHERE serial = 1`, id)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "saved.zip")

	_, err = backup.Write(t.Context(), from, path, backup.Ledger(t.TempDir()))

	require.ErrorContains(t, err, "“Turnip”, the chat “Who kept a goat?”.")
	to := newShelf(t)
	assert.Equal(t, []story.Status{story.StatusAdded}, statuses(to.add(path)))
	assert.Len(t, to.contents().Chats, 1)
}

func TestWhatIsWrongWithAnExportIsNamed(t *testing.T) {
	from, id := usedShelf(t)
	secret := write(t, "secret.txt", "Not a story of the export.")
	withManifest := func(old, now string) string {
		path := filepath.Join(from.export("shelf"), story.ManifestName)
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		require.Contains(t, string(text), old)
		return filepath.Dir(write(t, path, strings.Replace(string(text), old, now, 1)))
	}
	for _, c := range []struct {
		path, want string
		stories    int
	}{
		{write(t, "cut.zip", "PK"), "cut.zip is missing or damaged", 0},
		{zipOf(t, filepath.Dir(secret)), "not an export from Storyshelf", 0},
		{withManifest(`"format": 2`, `"format": 3, "chats": 3`), "newer Storyshelf", 0},
		{withManifest(`"format": 2`, `format`), "“storyshelf.json” is missing or damaged", 0},
		{withManifest("stories/Turnip ("+id+").txt", strings.Repeat("../", 20)+secret), "secret.txt” is missing or damaged", 1},
		{withManifest("chats/", "gone/"), "gone/Who kept a goat", 2},
		{withManifest("genres.safetensors", "tags.csv"), "“tags.csv” is missing or damaged", 2},
	} {
		to := newShelf(t)
		to.add(c.path)
		failures, err := to.Failures(t.Context())
		require.NoError(t, err)
		require.Len(t, failures, 1, c.want)
		assert.Contains(t, failures[0].Error, c.want)
		assert.Len(t, to.contents().Stories, c.stories, c.want)
	}
}

func TestAnExportThatFailsLeavesWhatWasThere(t *testing.T) {
	s, _ := usedShelf(t)
	earlier := write(t, "shelf.zip", "an earlier export")
	folder := filepath.Dir(earlier)
	stopped, stop := context.WithCancel(t.Context())
	stop()

	_, err := backup.Write(stopped, s, earlier, backup.Ledger(t.TempDir()))
	require.ErrorIs(t, err, context.Canceled)
	_, err = backup.Write(t.Context(), s, folder, backup.Ledger(t.TempDir()))
	require.ErrorContains(t, err, "is there already")
	_, err = backup.Write(t.Context(), s, filepath.Join(folder, "nowhere", "shelf.zip"), backup.Ledger(t.TempDir()))
	require.ErrorContains(t, err, "cannot be written")

	left, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Len(t, left, 1)
	text, err := os.ReadFile(earlier)
	require.NoError(t, err)
	assert.Equal(t, "an earlier export", string(text))
}
