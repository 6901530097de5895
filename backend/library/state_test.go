package library

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func storedStanding(t *testing.T, library *Library, id string) standing {
	t.Helper()
	found, err := library.StoriesByID(t.Context(), []string{id})
	require.NoError(t, err)
	return standingOf(found[0])
}

func TestTheStateFollowsTheReadingPlaceUnlessItIsMarked(t *testing.T) {
	const end = 200 // bytes, of half as many letters
	library, ctx, ids := open(t, newPath(t)), t.Context(), []string{"tale"}
	save(t, library, document("tale", strings.Repeat("é", end/2)))
	read := func(at int) func() error { return func() error { return library.SavePosition(ctx, "tale", at) } }
	mark := func(state story.ReadingState) func() error {
		return func() error { return library.Mark(ctx, ids, state) }
	}
	unmark := func() error { return library.Unmark(ctx, ids) }

	for _, step := range []struct {
		name string
		do   func() error
		want standing
	}{
		{"a look at the end", func() error { return library.SaveShown(ctx, "tale", end) }, standing{story.Unread, false}},
		{"the first line", read(0), standing{story.Unread, false}},
		{"reading on", read(end - 2), standing{story.Reading, false}},
		{"the end", read(end), standing{story.Finished, false}},
		{"paging back", read(50), standing{story.Finished, false}},
		{"clearing no mark", unmark, standing{story.Finished, false}},
		{"marking it unread", mark(story.Unread), standing{story.Unread, true}},
		{"going back to the start", read(0), standing{story.Unread, true}},
		{"reading it again", read(20), standing{story.Reading, false}},
		{"marking it finished", mark(story.Finished), standing{story.Finished, true}},
		{"reading on in that", read(40), standing{story.Finished, true}},
		{"clearing that", unmark, standing{story.Reading, false}},
		{"marking it as being read", mark(story.Reading), standing{story.Reading, true}},
		{"the end of that", read(end), standing{story.Reading, true}},
		{"clearing it at the end", unmark, standing{story.Finished, false}},
		{"marking it unread at the end", mark(story.Unread), standing{story.Unread, true}},
		{"opening it there", read(end), standing{story.Unread, true}},
	} {
		require.NoError(t, step.do(), step.name)
		require.Equal(t, step.want, storedStanding(t, library, "tale"), step.name)
	}
	require.NoError(t, library.SavePosition(ctx, "removed", 5))
}

func TestTheStateOutlastsAnEditAndARepair(t *testing.T) {
	path, ctx := newPath(t), t.Context()
	library := open(t, path)
	save(t, library, document("read", "A fox ran."))
	save(t, library, document("marked", "A hen sat."))
	require.NoError(t, library.SavePosition(ctx, "read", len("A fox ran.")))
	require.NoError(t, library.Mark(ctx, []string{"marked"}, story.Reading))

	save(t, library, document("read", "A vixen ran.", "It ran on."))
	save(t, library, document("marked", "A hen stood."))
	require.NoError(t, library.Close())
	require.NoError(t, Repair(ctx, path, derive))

	library = open(t, path)
	assert.Equal(t, standing{story.Finished, false}, storedStanding(t, library, "read"))
	assert.Equal(t, standing{story.Reading, true}, storedStanding(t, library, "marked"))
}

func TestAReplaceKeepsTheStateOfEitherDraftAndItsUndoPartsThem(t *testing.T) {
	for name, c := range map[string]struct{ earlier, draft, want standing }{
		"the earlier was read":   {standing{story.Finished, false}, standing{story.Reading, false}, standing{story.Finished, false}},
		"the draft was read":     {standing{story.Unread, false}, standing{story.Reading, false}, standing{story.Reading, false}},
		"the draft was marked":   {standing{story.Finished, false}, standing{story.Reading, true}, standing{story.Reading, true}},
		"both were marked":       {standing{story.Unread, true}, standing{story.Finished, true}, standing{story.Unread, true}},
		"an unread mark is weak": {standing{story.Reading, false}, standing{story.Unread, true}, standing{story.Reading, false}},
	} {
		t.Run(name, func(t *testing.T) {
			library, ctx := open(t, newPath(t)), t.Context()
			draft := document("draft", chronicle(0, 11))
			draft.DraftOf = "earlier"
			save(t, library, document("earlier", chronicle(0, 10)))
			save(t, library, draft)
			for id, s := range map[string]standing{"earlier": c.earlier, "draft": c.draft} {
				require.NoError(t, library.exec(ctx, `UPDATE stories SET state = ?, state_marked = ? WHERE id = ?`, s.state, s.marked, id))
			}
			replace := func() {
				_, err := library.ReplaceDraft(ctx, "draft")
				require.NoError(t, err)
			}
			undo := func() []standing {
				_, err := library.UndoReplace(ctx, "earlier", derive)
				require.NoError(t, err)
				return []standing{storedStanding(t, library, "earlier"), storedStanding(t, library, "draft")}
			}

			replace()
			assert.Equal(t, c.want, storedStanding(t, library, "earlier"))
			assert.Equal(t, []standing{c.earlier, c.draft}, undo())

			replace()
			require.NoError(t, library.Mark(ctx, []string{"earlier"}, story.Finished))
			assert.Equal(t, []standing{{story.Finished, true}, {story.Finished, true}}, undo(), "a mark since the Replace stays")
		})
	}
}

func TestAPlaceOfFormat5OnTheLastScreenHasFinishedItsStory(t *testing.T) {
	for _, c := range []struct {
		position, end int
		want          story.ReadingState
	}{{0, 90_000, story.Unread}, {87_000, 90_000, story.Reading}, {88_500, 90_000, story.Finished}, {300, 2100, story.Reading}} {
		library := openFormat5(t, `
			INSERT INTO stories (id, title, author, path, words, digest, position) VALUES ('fox', 'Fox', '', '', 4, x'01', ?1);
			INSERT INTO texts VALUES ('fox', json_array(json_object('end', 9), json_object('start', 9, 'end', ?2)), format('%.*c', ?2, 'x'))`, c.position, c.end)
		assert.Equal(t, standing{state: c.want}, storedStanding(t, library, "fox"), "%d of %d", c.position, c.end)
	}
}
