package extract

import (
	"cmp"
	"context"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"storyshelf/backend/ingest/structure"
)

// link is a line of a book's contents.
type link struct {
	structure.Heading
	fragment string
}

// links holds the lines of the contents by the part that they point to.
type links map[string][]link

func (l links) add(from, href, title string, level int) {
	if title = structure.TidyLine(title); title != "" {
		part, fragment := resolve(from, href)
		l[part] = append(l[part], link{structure.Heading{Title: title, Level: level}, fragment})
	}
}

// readContents prefers EPUB 3's contents to EPUB 2's. A book whose contents are
// damaged still has its headings, so errors are passed over.
func (book *epubPackage) readContents(ctx context.Context, a *archive) links {
	found := links{}
	if data, err := a.read(book.nav); err == nil {
		if root, err := parseHTML(data, 0); err == nil {
			for node := range root.Descendants() {
				if node.DataAtom == atom.Nav && hasWord(cmp.Or(attrOf(node, "epub:type"), "toc"), "toc") {
					found.readNav(node, book.nav, 1)
					break
				}
			}
		}
	}
	if len(found) == 0 {
		_ = a.walk(ctx, book.ncx, func(c *cursor) { found.readNCX(c, book.ncx, 0) })
	}
	return found
}

// readNav puts a list one level below the link before it. A label without a link only groups its list.
func (l links) readNav(parent *html.Node, part string, level int) {
	inner := level
	for node := range parent.ChildNodes() {
		if href := attrOf(node, "href"); node.DataAtom == atom.A && href != "" {
			l.add(part, href, textOf(node), level)
			inner = level + 1
		} else {
			l.readNav(node, part, inner)
		}
	}
}

func (l links) readNCX(c *cursor, part string, level int) {
	var title string
	for e := range c.children() {
		switch e.Name.Local {
		case "ncx", "navMap":
			l.readNCX(c, part, level)
		case "navPoint":
			l.readNCX(c, part, level+1)
		case "navLabel":
			title = c.text()
		case "content":
			l.add(part, e.attr("src"), title, max(level, 1))
		}
	}
}

// list marks the blocks that lines of the contents point to.
func (p *pageReader) list(lines []link) {
	for _, line := range lines {
		at, found := p.anchors[line.fragment]
		if !found && len(lines) > 1 && line.fragment != "" {
			continue
		}
		for at < len(p.Blocks) && structure.IsOrnament(p.Blocks[at].Text) {
			at++
		}
		if at == len(p.Blocks) || structure.Folded(line.Title) == "dedication" {
			continue
		}
		b := &p.Blocks[at]
		b.Listed = append(b.Listed, line.Heading)
		// Many books style a paragraph to look like a heading.
		if b.Level == 0 && len(b.Text) <= structure.LongestHeading && structure.SameWords(b.Text, line.Title) {
			b.Level = line.Level
		}
	}
}
