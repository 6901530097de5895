package ingest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/story"
)

// everything returns all that is stored of the stories and their chats.
func (d desk) everything() (all []any) {
	for _, s := range d.stories() {
		all = append(all, d.document(s.ID))
		versions, err := d.library.History(d.Context(), s.ID)
		require.NoError(d, err)
		for _, v := range versions {
			text, err := d.library.VersionText(d.Context(), s.ID, v.Version)
			require.NoError(d, err)
			all = append(all, text)
		}
	}
	chats, err := d.library.Chats(d.Context(), "")
	require.NoError(d, err)
	for _, listed := range chats {
		chat, err := d.library.Chat(d.Context(), listed.ID)
		require.NoError(d, err)
		all = append(all, chat)
	}
	return all
}

func TestUndoingAReplacePutsEverythingBack(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	earlier := d.add(d.write("v1.md", "# Fox\n\nby Ann Lee\n\n"+tale(1, 20)))[0].ID
	d.add(d.write("other.md", "# Other\n"+tale(1, 20)+"\n\n"+tale(2, 8)))
	d.add(d.write("caf\xe9.md", "# Vixen\n"+tale(1, 19)))
	draft := d.add(d.write("caf\xe9.md", "# Vixen\n"+tale(1, 19)+"\n\n"+fox))[0].ID
	require.NoError(t, d.library.SetTags(ctx, []string{draft}, []string{"fable"}))
	require.NoError(t, d.library.SetAuthor(ctx, draft, "Bo Kim"))
	for i, id := range []string{earlier, draft} {
		require.NoError(t, d.library.Label(ctx, []string{id}, []string{"both", id}, nil))
		require.NoError(t, d.library.SavePosition(ctx, id, 100*(i+1)))
		_, _, err := d.library.SaveTurn(ctx, story.Question{Text: "Who?"}, story.Answer{Citations: []story.Passage{{StoryID: id}}})
		require.NoError(t, err)
	}
	before := d.everything()

	_, err := d.library.ReplaceDraft(ctx, draft)
	require.NoError(t, err)
	drafted, err := d.library.VersionText(ctx, earlier, 2)
	require.NoError(t, err)
	assert.Equal(t, tale(1, 19), drafted.Text, "the draft's history comes along")
	_, err = d.library.UndoReplace(ctx, earlier, ingest.Derive)
	require.NoError(t, err)

	assert.Equal(t, before, d.everything())
	_, err = d.library.UndoReplace(ctx, earlier, ingest.Derive)
	require.ErrorContains(t, err, "was no Replace")
	assert.Equal(t, earlier, d.add(d.write("v1.md", "# Fox\n"+tale(1, 21)))[0].ID)
}

func TestAnUndoKeepsWhatWasSetAfterTheReplace(t *testing.T) {
	d, ctx := newDesk(t), t.Context()
	d.add(d.write("v1.txt", tale(1, 20)))
	id, err := d.library.ReplaceDraft(ctx, d.add(d.write("v2.txt", tale(1, 21)))[0].ID)
	require.NoError(t, err)
	require.NoError(t, d.library.Rename(ctx, id, "Reynard"))
	require.NoError(t, d.library.Label(ctx, []string{id}, []string{"shortlist"}, nil))

	_, err = d.library.UndoReplace(ctx, id, ingest.Derive)
	require.NoError(t, err)

	got := d.document(id)
	assert.Equal(t, []any{"Reynard", []string{"shortlist"}, tale(1, 20)}, []any{got.Title, got.Labels, got.Text})
}
