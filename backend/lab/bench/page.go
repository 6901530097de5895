package bench

import (
	_ "embed"
	"html/template"
	"io"
)

// Page is a report laid out for people.
type Page struct {
	Title string
	Parts []Part
}

// Part has a table, whose first row is its header, and perhaps a plot.
type Part struct {
	Heading string
	Table   [][]string
	Plot    *Plot
}

//go:embed page.html
var pageTemplate string

// WriteHTML writes a file that needs no other, and no script.
func (p Page) WriteHTML(w io.Writer) error {
	return template.Must(template.New("page").Parse(pageTemplate)).Execute(w, p)
}
