package ingest_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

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
		{"spaced.txt", strings.ReplaceAll(fox, " ", "  "), "Fox", story.StatusDuplicate},
		{"fox.md", "# Fox\n" + strings.Replace(fox, " and", "\n\nand", 1), "Fox", story.StatusUpdated},
		{"fox.md", "# Vixen\n" + fox, "Vixen", story.StatusUpdated},
		{"fox.md", "# Vixen\n" + fox + " It snowed.", "Vixen", story.StatusUpdated},
	} {
		got := d.add(d.write(step.name, step.text))[0]
		assert.Equal(t, []any{step.want, first.ID, step.title}, []any{got.Status, got.ID, got.Title}, step.text)
	}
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
	d, footer := newDesk(t), "\n\n"+strings.Repeat(tale(9, 1)+"\n\n", 3)+tale(8, 2)
	d.add(d.write("download.md", "# Fox\n"+tale(1, 3)+footer))
	assert.Equal(t, story.StatusAdded, d.add(d.write("download.md", "# Bell\n"+tale(2, 20)+footer))[0].Status)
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

func TestAFailureStaysListedUntilItIsRetriedOrDismissed(t *testing.T) {
	d := newDesk(t)
	empty, odd := d.write("Spring Entries/empty.txt", ""), d.write("Spring Entries/caf\xe9.txt", "")
	d.write("Spring Entries/~$fox.txt", "A lock file.")
	d.add(filepath.Dir(empty), filepath.Join(d.dir, "mistyped.txt"))
	require.Len(t, d.failures(), 2)

	require.NoError(t, d.library.DismissFailures(t.Context(), []string{strings.ToValidUTF8(odd, "\ufffd")}))
	retried := d.add(d.write("Spring Entries/empty.txt", fox))[0]
	assert.Empty(t, d.failures())
	assert.Equal(t, []string{"Spring Entries"}, d.document(retried.ID).Labels)
}

func TestAnEditKeepsWhatAPersonSet(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	id := d.add(d.write("fox.md", "# Fox\n"+tale(1, 5)))[0].ID
	require.NoError(t, d.library.Rename(ctx, id, "Reynard"))
	require.NoError(t, d.library.SetTags(ctx, []string{id}, []string{"fable"}))
	require.NoError(t, d.library.Label(ctx, []string{id}, []string{"Élite", "élite", "pass"}, nil))
	require.NoError(t, d.library.Label(ctx, []string{id}, nil, []string{"PASS"}))

	assert.Equal(t, story.StatusUnchanged, d.add(filepath.Join(d.dir, "fox.md"))[0].Status)
	assert.Equal(t, story.StatusUpdated, d.add(d.write("fox.md", "# Fox\n"+tale(1, 3)+" "+tale(2, 3)))[0].Status)
	assert.Equal(t, story.StatusUpdated, d.add(d.write("fox.md", "# Fox\n"+tale(1, 5)))[0].Status)
	assert.Equal(t, story.StatusUpdated, d.add(d.write("fox.md", "# Vixen\n"+tale(1, 6)))[0].Status)
	got := d.document(id)
	assert.Equal(t, []any{"Reynard", []string{"fable"}, []string{"Élite"}, tale(1, 6)}, []any{got.Title, got.Genres, got.Labels, got.Text})
}

func TestNearlyTheSameTextElsewhereIsOfferedAsADraft(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	v6 := d.add(d.write("v6.txt", tale(1, 20)))[0]
	require.NoError(t, d.library.SetTags(ctx, []string{v6.ID}, []string{"fable"}))
	anthology := d.add(d.write("all.txt", tale(1, 20)+"\n\n"+tale(2, 40)))[0]
	v7 := d.add(d.write("late/v7.txt", tale(3, 2)+"\n\n"+tale(1, 20)))[0]
	v8 := d.add(filepath.Dir(d.write("later/v8.txt", tale(3, 5)+"\n\n"+tale(1, 20))))[0]

	assert.Empty(t, anthology.DraftOf)
	assert.Equal(t, []any{story.StatusAdded, v6.ID}, []any{v7.Status, v7.DraftOf})
	assert.Equal(t, tale(1, 20), d.document(v6.ID).Text, "an offer changes nothing")

	for _, draft := range []story.Addition{v7, v8} {
		kept, err := d.library.ReplaceDraft(ctx, draft.ID)
		require.NoError(t, err)
		assert.Equal(t, v6.ID, kept)
	}
	got := d.document(v6.ID)
	assert.Equal(t, []any{v8.Path, v8.Words, []string{"fable"}, []string{"later"}}, []any{got.Path, got.Words, got.Genres, got.Labels})
	assert.Len(t, d.stories(), 2)
	assert.Equal(t, story.StatusUnchanged, d.add(v8.Path)[0].Status)
}

func TestRowsKeepTheirGenresAndIdsThroughEdits(t *testing.T) {
	d := newDesk(t)
	table := func(name string, rows ...string) []story.Addition {
		return d.add(d.write(name, "ID,Genre,Story\n"+strings.Join(rows, "\n")))
	}
	first := table("a.csv", "7,Fable,"+fox, "8,,"+tale(1, 1), "9,,"+fox, "10,Noir,")
	other := table("b.csv", "7,Noir,"+tale(2, 1))
	again := table("a.csv", "8,,"+tale(1, 1)+" It snowed.", "7,Beast Epic,"+fox)

	var got []story.Status
	for _, a := range slices.Concat(first, other, again) {
		got = append(got, a.Status)
	}
	assert.Equal(t, []story.Status{"added", "added", "duplicate", "failed", "added", "updated", "updated"}, got)
	assert.Equal(t, first[1].ID, again[0].ID)
	kept := d.document(first[0].ID)
	assert.Equal(t, []any{"7", []string{"beast epic"}, story.TagFile}, []any{kept.RowID, kept.Genres, kept.GenreSource})
}

func TestATaleSavedOverANovelIsNotAnEditOfIt(t *testing.T) {
	d, novel := newDesk(t), tale(1, 100)
	id := d.add(d.write("submission.txt", novel))[0].ID
	sharingPhrases := tale(2, 2) + "\n\n" + tale(1, 2)
	assert.Equal(t, story.StatusAdded, d.add(d.write("submission.txt", sharingPhrases))[0].Status)
	assert.Equal(t, novel, d.document(id).Text)
}

func TestARowKeepsItsGenreWhenOnlyAPlainCopyIsLeft(t *testing.T) {
	d := newDesk(t)
	row := d.add(d.write("a.csv", "genre,text\nfable,"+fox))[0]
	require.NoError(t, os.Remove(row.Path))
	assert.Equal(t, story.StatusDuplicate, d.add(d.write("x.txt", fox))[0].Status)
	assert.Equal(t, []string{"fable"}, d.document(row.ID).Genres)
}

func TestAnOlderDraftIsNotOfferedOverANewerOne(t *testing.T) {
	d := newDesk(t)
	first := d.add(d.write("v1.txt", tale(1, 20)))[0]
	second := d.add(d.write("v2.txt", tale(1, 20)+"\n\n"+tale(2, 8)))[0]
	third := d.add(d.write("v3.txt", tale(1, 20)+"\n\n"+tale(3, 1)))[0]
	require.Equal(t, []string{first.ID, first.ID}, []string{second.DraftOf, third.DraftOf})

	_, err := d.library.ReplaceDraft(t.Context(), third.ID)
	require.NoError(t, err)
	assert.Empty(t, d.document(second.ID).DraftOf)
}

func TestTheReadingPositionStaysWithItsWords(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	id := d.add(d.write("v1.txt", tale(1, 20)+"\n\n"+fox))[0].ID
	require.NoError(t, d.library.SavePosition(ctx, id, strings.Index(d.document(id).Text, fox)))

	d.add(d.write("v1.txt", tale(1, 22)+"\n\n"+fox))
	_, err := d.library.ReplaceDraft(ctx, d.add(d.write("v2.txt", tale(1, 18)+"\n\n"+fox))[0].ID)
	require.NoError(t, err)
	doc := d.document(id)
	assert.Equal(t, fox, doc.Text[doc.Position:])
}
