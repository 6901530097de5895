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
