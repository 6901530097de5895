package extract

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"regexp"
	"strings"

	"storyshelf/backend/story"

	"storyshelf/backend/ingest/structure"
)

// Rows reads a CSV or JSONL file with a genre and a text in each row.
func Rows(files fs.FS, name string) ([]story.LabelledText, error) {
	records, base := tableFormats[extension(name)], baseName(name)
	if records == nil {
		return nil, invalid("%s is not a table of examples; save it as .csv or .jsonl.", base)
	}
	text, err := readTable(files, name, maxText)
	if err != nil {
		return nil, err
	}
	var rows []story.LabelledText
	for r, err := range records(base, text, true) {
		row := story.LabelledText{Author: r.author(), Genre: structure.TidyLine(r.Genre.joined(" ")), Text: strings.TrimSpace(structure.Tidy(r.text()))}
		switch {
		case err != nil:
			return nil, err
		case row == story.LabelledText{}:
			continue
		case row.Genre == "":
			return nil, invalid("Line %d of %s has no “genre”; give it one, or take it out.", r.line, base)
		case row.Text == "":
			return nil, r.noText(base)
		}
		for _, genre := range r.Genre.given() { // a text is an example of each of its genres
			row.Genre = structure.TidyLine(genre)
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil, invalid("%s has no examples in it; choose another file.", base)
	}
	return rows, nil
}

// tableStories yields the story in each row, which is parsed only when it is asked for.
func tableStories(ctx context.Context, files fs.FS, name string) iter.Seq2[story.Document, error] {
	return func(yield func(story.Document, error) bool) {
		text, err := readTable(files, name, maxTable)
		if err != nil {
			yield(story.Document{}, err)
			return
		}
		base, empty := baseName(name), true
		for r, err := range tableFormats[extension(name)](base, text, false) {
			if ctx.Err() != nil {
				yield(story.Document{}, ctx.Err())
				return
			}
			if err == nil && r.isBlank() {
				continue
			}
			var doc story.Document
			if empty = false; err == nil {
				doc, err = safely(fmt.Sprintf("Line %d of %s", r.line, base), func() (story.Document, error) { return r.document(base) })
			}
			if !yield(doc, err) {
				return
			}
		}
		if empty {
			yield(story.Document{}, invalid("%s has no stories in it; give each one a row with a “text” or “story”.", base))
		}
	}
}

func (r record) isBlank() bool {
	return isBlank(string(r.ID+r.Title)+r.author()+r.Genre.joined("")) && r.text() == ""
}

func (r record) noText(table string) error {
	return invalid("Line %d of %s has no “text” or “story”; give it one, or take it out.", r.line, table)
}

// wholeNumber matches 12.0, which is how a spreadsheet may save the id 12.
var wholeNumber = regexp.MustCompile(`^(\d+)\.0$`)

// document reads a row's text as it would a file's, and believes the other columns.
func (r record) document(table string) (story.Document, error) {
	title, author := structure.TidyLine(string(r.Title)), r.author()
	doc, err := looseText(r.text(), structure.Draft{Title: title, Author: author, Stated: true})
	if errors.Is(err, errEmpty) {
		return doc, r.noText(table)
	} else if err != nil {
		return doc, err
	}
	doc.Title, doc.Author, doc.RowID = cmp.Or(title, doc.Title), cmp.Or(author, doc.Author), wholeNumber.ReplaceAllString(structure.TidyLine(string(r.ID)), "$1")
	seen := map[string]bool{"": true}
	for _, name := range r.Genre {
		if genre := story.GenreName(structure.Tidy(name)); !seen[genre] {
			doc.Genres, seen[genre] = append(doc.Genres, genre), true
		}
	}
	return doc, nil
}
