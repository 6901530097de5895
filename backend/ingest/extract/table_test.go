package extract_test

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
)

func readAll(t *testing.T, files fs.FS, name string) (docs []story.Document, failures []string) {
	t.Helper()
	for doc, err := range extract.NewReader().Read(t.Context(), files, name) {
		if err != nil {
			failures = append(failures, err.Error())
		} else {
			docs = append(docs, doc)
		}
	}
	return docs, failures
}

func readTable(t *testing.T, name, content string) ([]story.Document, []string) {
	t.Helper()
	return readAll(t, fstest.MapFS{name: {Data: []byte(content)}}, name)
}

func TestEachRowOfATableIsAStory(t *testing.T) {
	want := []story.Story{
		{RowID: "90071992547409931", Title: "1984", Author: "Zoë", Genres: []string{"science fiction"}, Words: 3},
		{Title: "The miller had three daughters, and…", Words: 17, Untitled: true},
	}
	for name, content := range map[string]string{
		"a.csv":    "id,title,story,genre,author\n90071992547409931,1984,\"Rain.\r\n\r\nThen sun.\",Science Fiction,Zo\xeb\n,,\"" + scene + "\",,\n",
		"b.csv":    "Story\n\nGenre;TEXT;Author;Title; ID\nScience  fiction;\"Rain.\n\nThen sun.\";Zoë;1984;90071992547409931.0\n;;\n;" + scene,
		"a.ndjson": `{"ID": 90071992547409931, "title": 1984, "text": "Rain.\r\n\r\nThen sun.", "genre": "SCIENCE FICTION", "author": "Zoë"}` + "\n\n{}\n" + `{"id": null, "story": "` + scene + `"}`,
	} {
		docs, failures := readTable(t, name, content)
		require.Empty(t, failures, name)
		require.Len(t, docs, 2, name)
		assert.Equal(t, want, []story.Story{docs[0].Story, docs[1].Story}, name)
		assert.Equal(t, []string{"Rain.\n\nThen sun.", scene}, []string{docs[0].Text, docs[1].Text}, name)
	}
}

func TestARowHasTheTextThatItsFileWouldHave(t *testing.T) {
	text := paragraphs("The Mill", "by Ann Lee", "Chapter 1", scene, "Chapter 2", scene)
	docs, _ := readTable(t, "a.tsv", "text\n\""+text+"\"")
	assert.Equal(t, []story.Document{read(t, "a.txt", text)}, docs)
}

func TestABadRowFailsAlone(t *testing.T) {
	for name, content := range map[string]string{
		"a.csv":   "id,text\n1,Rain.\n2,\n3,Rain, again.\n4,A \"wet\" day.\n5,Sun.",
		"a.jsonl": "\n" + `{"text": "Rain."}` + "\n" + `{"id": 2}` + "\n[3]\n{\"text\n" + `{"text": "Sun."}`,
	} {
		docs, failures := readTable(t, name, content)
		require.Len(t, docs, 2, name)
		assert.Equal(t, "Sun.", docs[1].Text)
		require.Len(t, failures, 3, name)
		for i, line := range []string{"3", "4", "5"} {
			assert.Contains(t, failures[i], "Line "+line+" of "+name)
		}
	}
}

func TestAnUnclosedQuotationMarkNamesTheLinesItCost(t *testing.T) {
	for _, end := range []string{"", "\n"} {
		_, failures := readTable(t, "a.csv", "id,text\n1,\"Rain.\n2,Sun.\n3,Snow."+end)
		require.Len(t, failures, 1)
		assert.Contains(t, failures[0], "Lines 2 to 4 of a.csv were not read")
	}
}

func TestATableWithoutStoriesFailsOnce(t *testing.T) {
	for content, cause := range map[string]string{"": "is empty", "id,text\n": "no stories", "id,body\n1,Rain.": "no column called “text” or “story”"} {
		_, failures := readTable(t, "a.csv", content)
		require.Len(t, failures, 1)
		assert.Contains(t, failures[0], cause)
	}
}

func TestRowsAreParsedOnlyWhenAskedFor(t *testing.T) {
	const rows = 5000
	files := fstest.MapFS{"a.csv": {Data: []byte("text\n" + strings.Repeat("Rain.\n", rows))}}
	allocations := testing.AllocsPerRun(1, func() {
		for _, err := range extract.NewReader().Read(t.Context(), files, "a.csv") {
			require.NoError(t, err)
			break
		}
	})
	assert.Less(t, allocations, float64(rows))
}

func TestAFieldOfJSONMayBeAList(t *testing.T) {
	docs, failures := readTable(t, "a.jsonl", `{"genre": ["Noir", "farce", "noir"], "author": ["Ann Lee", "Bo Ng"], "text": ["Rain.", "Sun."]}`)
	require.Empty(t, failures)
	assert.Equal(t, []any{[]string{"noir", "farce"}, "Ann Lee and Bo Ng", "Rain.\n\nSun."}, []any{docs[0].Genres, docs[0].Author, docs[0].Text})
}

func TestATabbedCellMayOpenWithSpeech(t *testing.T) {
	for content, want := range map[string][]string{
		"1\t\"Run,\" he said.\n2\t\"Why?\"\n3\t\"Never closed.\n4\tA \"wet\" day.": {`"Run," he said.`, `"Why?"`, `"Never closed.`, `A "wet" day.`},
		"1\t\"\"\"Run.\"\"\n\nHe ran.\"\n2\t\"Why?\" she said.\n3\t\"Sun.\"":       {"\"Run.\"\n\nHe ran.", `"Why?" she said.`, "Sun."},
	} {
		docs, failures := readTable(t, "a.tsv", "id\ttext\n"+content)
		require.Empty(t, failures)
		require.Len(t, docs, len(want))
		for i, doc := range docs {
			assert.Equal(t, want[i], doc.Text)
		}
	}
}
