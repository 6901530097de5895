package genre

import (
	"strconv"
	"strings"

	"storyshelf/backend/internal/sheet"
	"storyshelf/backend/story"
)

// Column is something more to tell of each story.
type Column struct {
	Name string
	Of   func(story.Story) string
}

// CSV returns the stories' tags as a table for a spreadsheet. Further columns come last, as scripts may count on the places of the others.
func CSV(stories []story.Story, further ...Column) []byte {
	rows := [][]string{{"id", "title", "author", "genres", "source", "unsure", "labels", "path"}}
	for _, s := range stories {
		rows = append(rows, []string{s.ID, s.Title, s.Author, strings.Join(s.Genres, "; "), string(s.GenreSource), strconv.FormatBool(s.GenreUnsure), strings.Join(s.Labels, "; "), s.Path})
	}
	for _, column := range further {
		rows[0] = append(rows[0], column.Name)
		for i, s := range stories {
			rows[i+1] = append(rows[i+1], column.Of(s))
		}
	}
	return sheet.CSV(rows)
}
