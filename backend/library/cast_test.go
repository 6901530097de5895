package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

// annotate gives a story a note, and hides the character of that name.
func annotate(t *testing.T, library *Library, id, name string) {
	t.Helper()
	require.NoError(t, library.SetRemark(t.Context(), id, name))
	require.NoError(t, library.CorrectCast(t.Context(), id, story.CastCorrection{Change: story.CastHide, Name: name}))
}

// annotations returns a story's note, and then the names in its corrections.
func annotations(t *testing.T, library *Library, id string) []string {
	t.Helper()
	doc, err := library.Document(t.Context(), id)
	require.NoError(t, err)
	all := []string{doc.Remark}
	for _, c := range doc.CastCorrections {
		all = append(all, c.Name)
	}
	return all
}

func TestANoteAndACastOutlastAnEditARestoreAndARepair(t *testing.T) {
	path, ctx := newPath(t), t.Context()
	library := open(t, path)
	save(t, library, document("tale", "Ada ran."))
	annotate(t, library, "tale", "Ada")

	save(t, library, document("tale", "It rained.", "Ada ran on."))
	assert.Equal(t, []string{"Ada", "Ada"}, annotations(t, library, "tale"))
	require.NoError(t, library.Restore(ctx, "tale", 1, derive))
	assert.Equal(t, []string{"Ada", "Ada"}, annotations(t, library, "tale"))
	require.NoError(t, library.Close())
	require.NoError(t, Repair(ctx, path, derive))
	assert.Equal(t, []string{"Ada", "Ada"}, annotations(t, open(t, path), "tale"))
}

func TestAReplaceKeepsTheNoteAndCastOfBothDraftsAndItsUndoPartsThem(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	draft := document("draft", chronicle(0, 11))
	draft.DraftOf = "earlier"
	save(t, library, document("earlier", chronicle(0, 10)))
	save(t, library, draft)
	annotate(t, library, "earlier", "Ada")
	annotate(t, library, "draft", "Bram")
	replace := func() {
		_, err := library.ReplaceDraft(ctx, "draft")
		require.NoError(t, err)
	}
	undo := func() [][]string {
		_, err := library.UndoReplace(ctx, "earlier", derive)
		require.NoError(t, err)
		return [][]string{annotations(t, library, "earlier"), annotations(t, library, "draft")}
	}

	replace()
	assert.Equal(t, []string{"Ada\n\nBram", "Bram", "Ada"}, annotations(t, library, "earlier"))
	assert.Equal(t, [][]string{{"Ada", "Ada"}, {"Bram", "Bram"}}, undo())

	replace()
	annotate(t, library, "earlier", "Cleo")
	assert.Equal(t, [][]string{{"Cleo", "Ada", "Cleo"}, {"Bram", "Bram"}}, undo(), "what was said since the Replace stays")
}

func TestAnotherLibrarysNoteAndCastOverwriteNothing(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	save(t, library, document("tale", "Ada ran."))
	annotate(t, library, "tale", "Ada")
	for range 2 {
		_, err := library.MergeStory(ctx, story.Story{ID: "tale", Remark: "theirs"})
		require.NoError(t, err)
		require.NoError(t, library.MergeCast(ctx, "tale", []story.CastCorrection{{Change: story.CastHide, Name: "Bram"}}))
	}
	assert.Equal(t, []string{"Ada", "Bram", "Ada"}, annotations(t, library, "tale"))
}

func TestThePlaceOfACorrectionFollowsAnEditAndAReplace(t *testing.T) {
	library, ctx := open(t, newPath(t)), t.Context()
	first := document("tale", chronicle(5, 10), chronicle(10, 15))
	save(t, library, first)
	require.NoError(t, library.CorrectCast(ctx, "tale", story.CastCorrection{Change: story.CastMerge, Name: "Ada", To: "Quill", Seen: first.Chapters[0].End}))
	endsTheFirstChapter := func() {
		t.Helper()
		doc, err := library.Document(ctx, "tale")
		require.NoError(t, err)
		assert.Equal(t, doc.Chapters[0].End, doc.CastCorrections[0].Seen)
	}

	save(t, library, document("tale", chronicle(3, 10), chronicle(10, 15)))
	endsTheFirstChapter()
	draft := document("draft", chronicle(0, 10), chronicle(10, 15))
	draft.DraftOf = "tale"
	save(t, library, draft)
	_, err := library.ReplaceDraft(ctx, "draft")
	require.NoError(t, err)
	endsTheFirstChapter()
	_, err = library.UndoReplace(ctx, "tale", derive)
	require.NoError(t, err)
	endsTheFirstChapter()
}
