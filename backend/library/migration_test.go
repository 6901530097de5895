package library

import (
	"archive/zip"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// openFormat5 opens a library of format 5 that some statements have filled.
func openFormat5(t *testing.T, statements string, args ...any) *Library {
	t.Helper()
	path := filepath.Join(t.TempDir(), "library.db")
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), migration(5)+`; PRAGMA user_version = 5;`+statements, args...)
	require.NoError(t, err)
	require.NoError(t, db.Close())
	return open(t, path)
}

// schemaOf returns the statement of each table, index and trigger, less its comments and white space.
func schemaOf(t *testing.T, library *Library) []string {
	t.Helper()
	statements, err := collect(t.Context(), library, itself[string], `SELECT coalesce(sql, name) FROM sqlite_schema ORDER BY name`)
	require.NoError(t, err)
	layout := regexp.MustCompile(`--.*|\s`)
	for i, statement := range statements {
		statements[i] = layout.ReplaceAllString(statement, "")
	}
	return statements
}

func TestANewLibraryHasTheSchemaOfAMigratedOne(t *testing.T) {
	want := schemaOf(t, open(t, newPath(t)))
	for format := oldestFormat; migration(format) != ""; format++ {
		fixture, err := zip.OpenReader(fmt.Sprintf("../cli/testdata/formats/library-%d.zip", format))
		require.NoError(t, err)
		home := t.TempDir()
		require.NoError(t, errors.Join(os.CopyFS(home, fixture), fixture.Close()))
		assert.Equal(t, want, schemaOf(t, open(t, filepath.Join(home, "library.db"))), "format %d", format)
	}
}

func TestTheChatsAndPlacesOfFormat5AreBroughtUpToDate(t *testing.T) {
	ctx := t.Context()
	library := openFormat5(t, `
		INSERT INTO stories (id, title, author, path, words, digest, position) VALUES ('fox', 'Fox', '', '', 4, x'01', 7);
		INSERT INTO texts VALUES ('fox', '[{"start": 0, "end": 14}]', 'A fox. It ran.');
		INSERT INTO kept_answers VALUES ('fox', 'plot', '{"answer":"It ran."}'), ('fox', 'row', '{"answer":"A fox."}');
		INSERT INTO chats VALUES ('a', 'A'), ('b', 'B');
		INSERT INTO turns (id, chat_id, position, repeats, said, question, answer) VALUES
			('1', 'a', 1, '', '', '{}', '{"answer":"It ran.","trace":{"prompt":"A fox. It ran."}}'),
			('2', 'b', 1, '', '', '{}', '{"rows":[{"answer":{"answer":"A fox."}}]}'),
			('3', 'b', 2, '', '', '{}', '{"answer":"A hen.","trace":{"prompt":"A story that was removed."}}');
		INSERT INTO turn_stories VALUES ('1', 'fox'), ('2', 'fox'), ('3', 'hen')`)

	doc, err := library.Document(ctx, "fox")
	require.NoError(t, err)
	assert.Equal(t, []int{7, 7, 0}, []int{doc.Position, doc.Shown, doc.SpoilerLimit})
	assert.Equal(t, "A fox. It ran.", chatOf(t, library, "a").Turns[0].Answer.Trace.Prompt)
	assert.Empty(t, chatOf(t, library, "b").Turns[1].Answer.Trace.Prompt)

	require.NoError(t, library.RemoveChats(ctx, []string{"a"}))
	for key, want := range map[string]bool{"plot": false, "row": true} {
		_, kept, err := library.KeptAnswer(ctx, "fox", key)
		require.NoError(t, err)
		assert.Equal(t, want, kept, key)
	}
}
