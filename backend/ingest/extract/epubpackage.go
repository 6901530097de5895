package extract

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ingest/structure"
)

// epubPackage is what a book's package document says.
type epubPackage struct {
	title    string
	authors  []string
	spine    []spineItem       // the pages of HTML, in reading order
	guide    map[string]string // what EPUB 2 calls a part, such as "cover"
	nav, ncx string            // the parts that hold EPUB 3's contents and EPUB 2's
}

type spineItem struct {
	part      string
	auxiliary bool // outside the reading order, like notes
}

func readPackage(ctx context.Context, a *archive) (epubPackage, error) {
	var part string
	err := a.walk(ctx, "META-INF/container.xml", func(c *cursor) {
		for e := range c.descendants() {
			if e.is("rootfile") && part == "" {
				part, _ = a.resolve("/", e.attr("full-path"))
			}
		}
	})
	if err != nil {
		return epubPackage{}, err
	}
	book := epubPackage{guide: map[string]string{}}
	pages := map[string]string{} // parts by id
	err = a.walk(ctx, part, func(c *cursor) {
		for e := range c.descendants() {
			target, fragment := a.resolve(part, e.attr("href"))
			switch kind := e.attr("media-type"); {
			case e.is("metadata"):
				book.readMetadata(c)
			case e.is("item") && kind == "application/x-dtbncx+xml":
				book.ncx = target
			case e.is("item") && !strings.HasPrefix(kind, "image/"):
				if pages[e.attr("id")] = target; hasWord(e.attr("properties"), "nav") {
					book.nav, book.guide[target] = target, "toc"
				}
			case e.is("itemref") && pages[e.attr("idref")] != "":
				book.spine = append(book.spine, spineItem{pages[e.attr("idref")], e.attr("linear") == "no"})
				delete(pages, e.attr("idref")) // a page is read once
			case e.is("reference") && fragment == "":
				book.guide[target] = e.attr("type")
			}
		}
	})
	return book, err
}

// readMetadata takes the first title, and the creators who are not translators or illustrators.
func (book *epubPackage) readMetadata(c *cursor) {
	type creator struct{ id, name string }
	var creators []creator
	roles := map[string]string{} // EPUB 3 gives them apart, by id
	for e := range c.descendants() {
		switch {
		case e.is("title"):
			book.title = cmp.Or(book.title, c.text())
		case e.is("creator") && cmp.Or(e.attr("role"), "aut") == "aut":
			creators = append(creators, creator{e.attr("id"), structure.TidyLine(c.text())})
		case e.is("meta") && e.attr("property") == "role":
			if id := strings.TrimPrefix(e.attr("refines"), "#"); roles[id] != "aut" {
				roles[id] = strings.TrimSpace(c.text())
			}
		}
	}
	for _, who := range slices.DeleteFunc(creators, func(who creator) bool { return structure.IsJunk(who.name) }) {
		if cmp.Or(roles[who.id], "aut") == "aut" {
			book.authors = append(book.authors, who.name)
		}
	}
}
