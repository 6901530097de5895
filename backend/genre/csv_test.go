package genre

import (
	"bytes"
	"encoding/csv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/story"
)

func TestNoCellIsAFormula(t *testing.T) {
	exported := CSV([]story.Story{
		{ID: "a", Title: `=SUM(1,2) "x"`, Author: " @home", Genres: []string{"-noir", "farce"}, GenreSource: story.TagPerson, Labels: []string{"=pass"}, Path: "+1.txt"},
		{ID: "b", Title: "E=mc2"},
	})
	table, err := csv.NewReader(bytes.NewReader(exported)).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, []string{"a", `'=SUM(1,2) "x"`, "' @home", "'-noir; farce", "person", "false", "'=pass", "'+1.txt"}, table[1])
	assert.Equal(t, "E=mc2", table[2][1])
}

func TestFurtherColumnsComeLastAndAreText(t *testing.T) {
	note := Column{Name: "note", Of: func(s story.Story) string { return s.Remark }}
	table, err := csv.NewReader(bytes.NewReader(CSV([]story.Story{{ID: "a", Remark: "- slow\n- long"}}, note))).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, []string{"path", "note"}, table[0][7:])
	assert.Equal(t, "'- slow - long", table[1][8])
}
