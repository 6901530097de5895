package extract

import (
	"cmp"
	"context"
	"slices"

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

// contentsReader collects the links in one part of a book.
type contentsReader struct {
	book     *archive
	part     string
	found    links
	labelled bool // some link has words
}

func (r *contentsReader) add(href, title string, level int) {
	part, fragment := r.book.resolve(r.part, href)
	title = structure.TidyLine(title)
	r.found[part] = append(r.found[part], link{structure.Heading{Title: title, Level: level}, fragment})
	r.labelled = r.labelled || title != ""
}

func (l link) isBlank() bool { return l.Title == "" }

// readContents prefers EPUB 3's contents to EPUB 2's. A book whose contents are
// damaged still has its headings, so errors are passed over.
func (book *epubPackage) readContents(ctx context.Context, a *archive) links {
	r := contentsReader{book: a, part: book.nav, found: links{}}
	if data, err := a.read(book.nav); err == nil {
		if root, err := parseXHTML(data); err == nil {
			for node := range root.Descendants() {
				if node.DataAtom == atom.Nav && hasWord(cmp.Or(attrOf(node, "epub:type"), "toc"), "toc") {
					r.readNav(node, 1)
					break
				}
			}
		}
	}
	if !r.labelled && a.has(book.ncx) {
		r = contentsReader{book: a, part: book.ncx, found: links{}}
		_ = a.walk(ctx, book.ncx, func(c *cursor) { r.readNCX(c, 0) })
	}
	return r.found
}

// readNav puts a list one level below the link before it. A label without a link only groups its list.
func (r *contentsReader) readNav(parent *html.Node, level int) {
	inner := level
	for node := range parent.ChildNodes() {
		if href := attrOf(node, "href"); node.DataAtom == atom.A && href != "" {
			r.add(href, textOf(node), level)
			inner = level + 1
		} else {
			r.readNav(node, inner)
		}
	}
}

func (r *contentsReader) readNCX(c *cursor, level int) {
	var title string
	for e := range c.children() {
		switch e.Name.Local {
		case "ncx", "navMap":
			r.readNCX(c, level)
		case "navPoint":
			r.readNCX(c, level+1)
		case "navLabel":
			title = c.text()
		case "content":
			r.add(e.attr("src"), title, max(level, 1))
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
		if line.isBlank() {
			if line.Title = titleOf(p.Blocks[at:]); line.isBlank() {
				continue
			}
		}
		b := &p.Blocks[at]
		b.Listed = append(b.Listed, line.Heading)
		// Many books style a paragraph to look like a heading.
		if b.Level == 0 && len(b.Text) <= structure.LongestHeading && structure.SameWords(b.Text, line.Title) {
			b.Level = line.Level
		}
	}
}

// titleOf names a chapter that the contents leave blank, by the way it opens. A page with no story gets no name.
func titleOf(blocks []structure.Block) string {
	const opening = 10 // blocks, within which a chapter comes to its prose
	switch first := blocks[0]; {
	case first.Level > 0:
		return structure.TidyLine(first.Text)
	case !slices.ContainsFunc(blocks[:min(opening, len(blocks))], structure.Block.IsStory):
		return ""
	case first.IsSentence() || len(first.Text) > structure.LongestHeading:
		return structure.TitleFromOpening(first.Text)
	default:
		return structure.TidyLine(first.Text)
	}
}
