package genre

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"

	"storyshelf/backend/story"
)

// CSV returns the stories' tags as a table for a spreadsheet.
func CSV(stories []story.Story) []byte {
	rows := [][]string{{"id", "title", "author", "genres", "source", "unsure", "labels", "path"}}
	for _, s := range stories {
		row := []string{s.ID, s.Title, s.Author, strings.Join(s.Genres, "; "), string(s.GenreSource), strconv.FormatBool(s.GenreUnsure), strings.Join(s.Labels, "; "), s.Path}
		for i, cell := range row {
			row[i] = asText(cell)
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString("\ufeff") // without which Excel does not read it as UTF-8
	_ = csv.NewWriter(file).WriteAll(rows)  // a Buffer cannot fail
	return file.Bytes()
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 {
		return "'" + cell
	}
	return cell
}
