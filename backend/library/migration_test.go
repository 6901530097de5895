package library

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheChatsAndPlacesOfFormat5AreBroughtUpToDate(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "library.db")
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = db.ExecContext(ctx, strings.Join(migrations()[:5], ";")+`; PRAGMA user_version = 5;
		INSERT INTO stories (id, title, author, path, words, digest, position) VALUES ('fox', 'Fox', '', '', 4, x'01', 7);
		INSERT INTO texts VALUES ('fox', '[{"start": 0, "end": 14}]', 'A fox. It ran.');
		INSERT INTO kept_answers VALUES ('fox', 'plot', '{"answer":"It ran."}'), ('fox', 'row', '{"answer":"A fox."}');
		INSERT INTO chats VALUES ('a', 'A'), ('b', 'B');
		INSERT INTO turns (id, chat_id, position, repeats, said, question, answer) VALUES
			('1', 'a', 1, '', '', '{}', '{"answer":"It ran.","trace":{"prompt":"A fox. It ran."}}'),
			('2', 'b', 1, '', '', '{}', '{"rows":[{"answer":{"answer":"A fox."}}]}'),
			('3', 'b', 2, '', '', '{}', '{"answer":"A hen.","trace":{"prompt":"A story that was removed."}}');
		INSERT INTO turn_stories VALUES ('1', 'fox'), ('2', 'fox'), ('3', 'hen')`)
	require.NoError(t, err)
	require.NoError(t, db.Close())

	library := open(t, path)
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
