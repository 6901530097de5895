package extract

import (
	"cmp"
	"context"
	"encoding/xml"
	"strconv"
	"strings"

	"storyshelf/backend/ingest/structure"
)

// odt reads the body alone. Headers and footers are kept with the styles.
func odt(ctx context.Context, a *archive) (structure.Draft, error) {
	encrypted := false
	_ = a.walk(ctx, "META-INF/manifest.xml", func(c *cursor) { // without it, nothing is encrypted
		for e := range c.descendants() {
			encrypted = encrypted || e.is("encryption-data")
		}
	})
	if encrypted {
		return structure.Draft{}, errPassword
	}
	o := odtReader{styles: styleSheet{}}
	readProperties(ctx, &o.Draft, a, "meta.xml")
	if a.has("styles.xml") {
		if err := a.walk(ctx, "styles.xml", o.readStyles); err != nil {
			return structure.Draft{}, err
		}
	}
	err := a.walk(ctx, "content.xml", func(c *cursor) { o.read(c, new(strings.Builder)) })
	return o.Draft, err
}

type odtReader struct {
	structure.Draft
	styles styleSheet
}

// read reads the content of an element into text, or into the paragraphs that it holds.
func (o *odtReader) read(c *cursor, text *strings.Builder) {
	for token := range c.content() {
		switch token := token.(type) {
		case xml.CharData:
			writeCollapsed(text, string(token))
		case element:
			o.readElement(c, token, text)
		}
	}
}

func (o *odtReader) readElement(c *cursor, e element, text *strings.Builder) {
	s := o.styles.lookUp(styleID(e.attr("style-name")))
	if s.hidden || e.attr("display") == "none" {
		return
	}
	switch e.Name.Local {
	case "tracked-changes", "deletion": // deleted text is kept here, and inserted text in its place
	case "annotation", "note", "ruby-text", "number", "page-number", "hidden-text", "script", "scripts", "forms":
	case "table-of-content", "alphabetical-index", "illustration-index":
	case "automatic-styles":
		o.readStyles(c)
	case "frame", "custom-shape", "g": // of a drawing, only the paragraphs count
		o.read(c, new(strings.Builder))
	case "h":
		level, _ := strconv.Atoi(e.attr("outline-level"))
		s.level = cmp.Or(max(level, 0), s.level, 1)
		fallthrough
	case "p":
		var paragraph strings.Builder
		o.read(c, &paragraph)
		o.AddStyled(paragraph.String(), s.level, s.isTitle)
	case "s":
		const mostSpaces = 8 // any more are layout, and the count may be anything
		count, _ := strconv.Atoi(e.attr("c"))
		text.WriteString(strings.Repeat(" ", min(max(count, 1), mostSpaces)))
	case "tab":
		text.WriteString("\t")
	case "line-break":
		text.WriteString(structure.LineBreak)
	default:
		o.read(c, text)
	}
}

func (o *odtReader) readStyles(c *cursor) {
	for definition := range c.descendants() {
		if !definition.is("style") {
			continue
		}
		id := styleID(definition.attr("name"))
		s := styleNamed(id)
		level, _ := strconv.Atoi(definition.attr("default-outline-level"))
		s.level, s.parent = cmp.Or(level, s.level), styleID(definition.attr("parent-style-name"))
		for e := range c.children() {
			s.hidden = s.hidden || e.is("text-properties") && e.attr("display") == "none"
		}
		o.styles[id] = s
	}
}

// styleID undoes the escaping of spaces, as in Heading_20_1.
func styleID(name string) string { return strings.ReplaceAll(name, "_20_", " ") }
