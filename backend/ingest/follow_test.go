package ingest_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(testenv.Root() + "/backend/samples/stories/" + name + ".md")
	require.NoError(t, err)
	return string(text)
}

func TestAStoryFollowsItsFileUnlessTheTextIsPlainlyUnrelated(t *testing.T) {
	outline := "- Marit tends a ferry.\n- Marit owes Oduya money, and hides a ledger.\n- A flood; Oduya needs the ferry.\n- The ledger is lost overboard.\n" +
		"- Open on fog. Keep everything in one night, close third, past tense.\n- Unsure about the ending: forgiveness, or merely exhaustion? Decide later.\n" +
		"- Research cable crossings, winter currents, what a passage cost around 1890, who collected tolls."
	grown := strings.ReplaceAll(tale(1, 20), "Then w1", "Marit rowed Oduya, his ledger dry, on the ferry w1")
	for name, c := range map[string]struct {
		before, after string
		want          story.Status
	}{
		"a sentence is reworded":   {fox, "At sunrise a vixen went over the ice.", story.StatusUpdated},
		"a note grows":             {"Idea: ranchers quarrel over a fence.", sample(t, "four-strands-of-wire"), story.StatusUpdated},
		"an outline grows":         {outline, grown, story.StatusUpdated},
		"all but a scene is cut":   {tale(1, 100), tale(1, 4), story.StatusUpdated},
		"an outline is written on": {outline, sample(t, "the-salt-tax"), story.StatusAdded},
		"another story":            {sample(t, "the-slow-reply"), sample(t, "the-salt-tax"), story.StatusAdded},
	} {
		for file, form := range map[string]func(string) string{
			"a.md":  func(text string) string { return text },
			"a.csv": func(text string) string { return "id,text\n7,\"" + strings.ReplaceAll(text, `"`, `""`) + `"` },
		} {
			d := newDesk(t)
			first := d.add(d.write(file, form(c.before)))[0]
			require.NoError(t, d.library.Label(t.Context(), []string{first.ID}, []string{"mine"}, nil))
			second := d.add(d.write(file, form(c.after)))[0]
			assert.Equal(t, c.want, second.Status, name)
			assert.Equal(t, c.want == story.StatusUpdated, d.document(second.ID).HasLabel("mine"), name)
		}
	}
}

func TestAFileThatIsClearedForAnotherStoryLeavesTheFirstWhole(t *testing.T) {
	for _, restored := range []bool{false, true} {
		d := newDesk(t)
		id := d.add(d.write("a.md", "# Gull\nby Ann Lee\n\n"+tale(1, 10)))[0].ID
		require.NoError(t, d.library.Label(t.Context(), []string{id}, []string{"mine"}, nil))
		require.Equal(t, id, d.add(d.write("a.md", "# Fox\n"+fox))[0].ID)
		if restored {
			require.NoError(t, d.library.Restore(t.Context(), id, 1, ingest.Derive))
		}

		second := d.add(d.write("a.md", "# Fox\n"+fox+"\n\n"+tale(2, 3)))[0]
		require.Equal(t, story.StatusAdded, second.Status)
		assert.Equal(t, second.ID, d.add(d.write("a.md", "# Fox\n"+fox+"\n\n"+tale(2, 6)))[0].ID)
		old, now := d.document(id), d.document(second.ID)
		assert.Equal(t, []any{"Gull", "Ann Lee", tale(1, 10), true}, []any{old.Title, old.Author, old.Text, old.HasLabel("mine")})
		assert.Equal(t, []any{"Fox", "", false}, []any{now.Title, now.Author, now.HasLabel("mine")})
	}
}

func TestAFileThatIsClearedAndFilledAgainIsTheSameStory(t *testing.T) {
	d := newDesk(t)
	id := d.add(d.write("a.md", tale(1, 10)))[0].ID
	for _, text := range []string{fox, tale(1, 9) + "\n\n" + fox} {
		assert.Equal(t, id, d.add(d.write("a.md", text))[0].ID)
		assert.Equal(t, text, d.document(id).Text)
	}
}

func TestARowWithNoIdDoesNotTakeAnothersPlace(t *testing.T) {
	d := newDesk(t)
	id := d.add(d.write("a.csv", "text\n"+fox))[0].ID
	again := d.add(d.write("a.csv", "text\nA bell rang.\n"+fox))
	assert.Equal(t, []any{story.StatusAdded, story.StatusUnchanged, id}, []any{again[0].Status, again[1].Status, again[1].ID})
}

func TestAFileThatIsEditedAndRenamedAtOnceIsFollowed(t *testing.T) {
	d := newDesk(t)
	first := d.add(d.write("fox.md", "# Fox\n"+tale(1, 10)))[0]
	require.NoError(t, os.Remove(first.Path))
	assert.Equal(t, story.StatusAdded, d.add(d.write("all.md", "# Anthology\n"+tale(1, 10)+"\n\n"+tale(2, 15)))[0].Status)

	got := d.add(d.write("vixen.md", "# Vixen\n"+tale(1, 9)+"\n\n"+fox))[0]
	assert.Equal(t, []any{story.StatusUpdated, first.ID, got.Path}, []any{got.Status, got.ID, d.document(first.ID).Path})
}

func TestACutThatIsClosedIsNotHalfWritten(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("fox.md", tale(1, 10))
	next := d.watch()
	next()
	for _, text := range []string{tale(1, 8) + "\n\nTHE END", tale(1, 6) + "\nThe end", tale(1, 4) + "\n\n## THE END"} {
		d.write("fox.md", text)
		assert.Equal(t, story.StatusUpdated, next()[0].Status, text)
	}
}

func TestARestoreHoldsUntilTheFileIsEdited(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("fox.txt", tale(1, 5))
	next := d.watch()
	id := next()[0].ID
	for _, text := range []string{tale(1, 5) + "\n\n" + tale(2, 10), tale(2, 10)} {
		d.write("fox.txt", text)
		next()
	}
	require.NoError(t, d.library.Restore(t.Context(), id, 1, ingest.Derive))

	path := d.write("fox.txt", tale(2, 10))
	assert.Equal(t, story.StatusUnchanged, next()[0].Status, "saved again")
	require.NoError(t, os.Rename(path, path+".md"))
	assert.Equal(t, story.StatusUnchanged, next()[0].Status, "renamed")
	assert.Equal(t, tale(1, 5), d.document(id).Text)

	for _, text := range []string{fox + "\n\n" + tale(2, 10), tale(2, 10)} {
		d.write("fox.txt.md", text)
		next()
		assert.Equal(t, text, d.document(id).Text)
	}
}

func TestAnEditOfAReplacedFileIsOffered(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.write("v1.txt", tale(1, 10))
	next := d.watch()
	id := next()[0].ID
	d.write("v2.txt", tale(1, 12))
	_, err := d.library.ReplaceDraft(t.Context(), next()[0].ID)
	require.NoError(t, err)

	d.write("v1.txt", tale(1, 10))
	assert.Equal(t, story.StatusUnchanged, next()[0].Status, "saved again")
	d.write("v1.txt", tale(1, 10)+"\n\n"+fox)
	offered := next()[0]
	assert.Equal(t, []any{story.StatusAdded, id, tale(1, 12)}, []any{offered.Status, offered.DraftOf, d.document(id).Text})
}

func TestARemovedStoryDoesNotComeBackByItsReplacedFile(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.add(d.write("v1.txt", tale(1, 10)))
	id, err := d.library.ReplaceDraft(t.Context(), d.add(d.write("v2.txt", tale(1, 12)))[0].ID)
	require.NoError(t, err)
	require.NoError(t, d.library.Remove(t.Context(), id))

	d.write("v1.txt", tale(1, 10)+"\n\n"+tale(2, 15))
	assert.Empty(t, d.watch()())
}
