package ingest_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/extract"
	"storyshelf/backend/ingest"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

const fox = "The fox crossed the frozen river at dawn and never once looked back."

type desk struct {
	*testing.T
	dir     string
	library *library.Library
}

func newDesk(t *testing.T) desk {
	t.Helper()
	lib, err := library.Open(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, lib.Close()) })
	return desk{t, t.TempDir(), lib}
}

func (d desk) write(name, text string) string {
	path := filepath.Join(d.dir, name)
	require.NoError(d, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(d, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (d desk) add(paths ...string) (additions []story.Addition) {
	importer := ingest.Importer{Reader: extract.NewReader(), Library: d.library}
	require.NoError(d, importer.Add(d.Context(), paths, func(a story.Addition) { additions = append(additions, a) }))
	return additions
}

func TestAStoryIsKnownByItsText(t *testing.T) {
	d := newDesk(t)
	first := d.add(d.write("fox.md", "# Fox\n"+fox))[0]
	require.Equal(t, story.StatusAdded, first.Status)

	for _, step := range []struct {
		name, text, title string
		want              story.Status
	}{
		{"fox.md", "# Fox\n" + fox, "Fox", story.StatusUnchanged},
		{"copy.txt", fox + "\r\n", "Fox", story.StatusDuplicate},
		{"fox.md", "# Vixen\n" + fox, "Vixen", story.StatusUpdated},
		{"fox.md", "# Vixen\n" + fox + " It snowed.", "Vixen", story.StatusUpdated},
	} {
		got := d.add(d.write(step.name, step.text))[0]
		assert.Equal(t, []any{step.want, first.ID, step.title}, []any{got.Status, got.ID, got.Title}, step.text)
	}

	unrelated := d.add(d.write("fox.md", "Nobody in the lighthouse had heard the bell."))[0]
	assert.Equal(t, story.StatusAdded, unrelated.Status)
	kept, err := d.library.Document(t.Context(), first.ID)
	require.NoError(t, err)
	assert.Equal(t, fox+" It snowed.", kept.Text)
}

func TestAStoryFollowsItsRenamedFile(t *testing.T) {
	d := newDesk(t)
	first := d.add(d.write("fox.txt", fox))[0]
	require.NoError(t, os.Remove(first.Path))

	for _, text := range []string{fox, fox + " It snowed."} {
		got := d.add(d.write("vixen.txt", text))[0]
		assert.Equal(t, []any{story.StatusUpdated, first.ID}, []any{got.Status, got.ID})
	}
}

func TestASharedFooterDoesNotMakeTwoStoriesOne(t *testing.T) {
	const footer = " All rights in this story remain with its author, who may be reached through the publisher."
	d := newDesk(t)
	d.add(d.write("download.md", "# Fox\n"+fox+footer))
	second := d.add(d.write("download.md", "# Bell\nNobody in the lighthouse had heard the bell ring at all that night."+footer))
	assert.Equal(t, story.StatusAdded, second[0].Status)
}

func TestABadFileFailsAlone(t *testing.T) {
	d := newDesk(t)
	d.write("shelf/a-empty.txt", "")
	d.write("shelf/deep/fox.TXT", fox)
	d.write("shelf/latin-\xe9/caf\xe9.txt", "A name in an old encoding.")
	d.write("shelf/cover.png", "not a story")
	d.write("shelf/.git/notes.txt", "hidden")
	d.write("photos/cover.png", "not a story")

	var got []string
	for _, a := range d.add("", filepath.Join(d.dir, "gone.txt"), filepath.Join(d.dir, "shelf"), filepath.Join(d.dir, "photos")) {
		got = append(got, filepath.Base(a.Path)+" "+string(a.Status))
		assert.Equal(t, a.Status == story.StatusFailed, a.Error != "", a)
	}
	assert.Equal(t, []string{". failed", "gone.txt failed", "a-empty.txt failed", "fox.TXT added", "caf\xe9.txt added", "photos failed"}, got)
}
