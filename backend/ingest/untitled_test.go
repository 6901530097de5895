package ingest_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADraftWithNoHeadingKeepsTheTitleAndAuthor(t *testing.T) {
	d := newDesk(t)
	id := d.add(d.write("v1.md", "# The Fox\n\nby Ann Lee\n\n"+tale(1, 20)))[0].ID
	names := func() []string { return []string{d.document(id).Title, d.document(id).Author} }

	assert.Equal(t, id, d.add(d.write("v1.md", tale(1, 21)))[0].ID)
	assert.Equal(t, []string{"The Fox", "Ann Lee"}, names(), "an edit")
	_, err := d.library.ReplaceDraft(t.Context(), d.add(d.write("v2.txt", tale(1, 22)))[0].ID)
	require.NoError(t, err)
	d.add(d.write("v2.txt", tale(1, 22)))
	assert.Equal(t, []string{"The Fox", "Ann Lee"}, names(), "a Replace")
	d.add(d.write("v2.txt", "V2\n\nby Bo Kim\n\n"+tale(1, 22)))
	assert.Equal(t, []string{"V2", "Bo Kim"}, names(), "a heading, though it is the file's name")
}

func TestAStoryThatIsCalledByItsFileFollowsARename(t *testing.T) {
	d := newDesk(t)
	require.NoError(t, os.Remove(d.add(d.write("untitled.txt", tale(1, 5)))[0].Path))
	assert.Equal(t, "The Bell", d.add(d.write("the-bell.txt", tale(1, 5)))[0].Title)
}
