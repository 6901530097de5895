package genre

import (
	"strconv"
	"strings"

	"storyshelf/backend/internal/sheet"
	"storyshelf/backend/story"
)

// CSV returns the stories' tags as a table for a spreadsheet.
func CSV(stories []story.Story) []byte {
	rows := [][]string{{"id", "title", "author", "genres", "source", "unsure", "labels", "path"}}
	for _, s := range stories {
		rows = append(rows, []string{s.ID, s.Title, s.Author, strings.Join(s.Genres, "; "), string(s.GenreSource), strconv.FormatBool(s.GenreUnsure), strings.Join(s.Labels, "; "), s.Path})
	}
	return sheet.CSV(rows)
}
