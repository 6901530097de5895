package extract_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
)

func rowsOf(name, content string) ([]story.LabelledText, error) {
	return extract.Rows(fstest.MapFS{name: {Data: []byte(content)}}, name)
}

func TestATableGivesTheSameRowsHoweverItWasSaved(t *testing.T) {
	want := []story.LabelledText{{Genre: "noir", Text: "Rain, again; \"late\".\nZoë left."}, {Genre: "farce", Text: "Two vicars."}}
	const quoted = "\"Rain, again; \"\"late\"\".\nZoë left.\""
	clean := "genre,text\nnoir," + quoted + "\nfarce,Two vicars.\n"
	for name, content := range map[string]string{
		"clean.csv":      clean,
		"bom.CSV":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"latin.csv":      strings.Replace(clean, "ë", "\xeb", 1),
		"semicolons.csv": "Story;ID; GENRE \n" + quoted + ";1;noir\n;;\n\nTwo vicars.;2;farce;\n",
		"tabs.tsv":       "genre\ttext\nnoir\t" + quoted + "\nfarce\tTwo vicars.",
		"titled.csv":     "My \"best\" stories, by genre\n\n" + clean,
		"lines.jsonl":    "\ufeff" + `{"GENRE": "noir", "Text": "Rain, again; \"late\".\nZoë left."}` + "\n\n{}\n" + `{"id": 2, "genre": " farce", "story": "Two vicars."}`,
	} {
		rows, err := rowsOf(name, content)
		require.NoError(t, err, name)
		assert.Equal(t, want, rows, name)
	}
}

func TestABadTableIsRefusedWithTheCause(t *testing.T) {
	for _, bad := range []struct{ name, content, cause string }{
		{"a.csv", "label,text\nnoir,Rain.", "no column called “genre”"},
		{"a.csv", "genre;body\nnoir;Rain.", "no column called “text” or “story”"},
		{"a.csv", "genre,text\n", "no examples"},
		{"a.csv", "genre,text\nnoir,Rain, again.", "Line 2 of a.csv has more cells"},
		{"a.csv", "genre,text\nnoir,Rain.\nnoir,\"Rain", "Line 3 of a.csv has a stray quotation mark"},
		{"a.csv", "genre,text\nnoir,Rain.\n,Sun.", "Line 3 of a.csv has no “genre”"},
		{"a.jsonl", "\n" + `{"genre": "noir"}`, "Line 2 of a.jsonl has no “text” or “story”"},
		{"a.jsonl", "\n{\"genre\":", "Line 2 of a.jsonl"},
		{"a.csv", "\r\n", "is empty"},
		{"a.json", "[]", "save it as .csv or .jsonl"},
	} {
		_, err := rowsOf(bad.name, bad.content)
		assert.True(t, story.Is(err, story.CodeInvalid), bad.content)
		assert.ErrorContains(t, err, bad.cause)
	}
}
