package extract

import (
	"cmp"
	"context"
	"encoding/xml"
	"strconv"
	"strings"
)

// odt reads the body alone. Headers and footers are kept with the styles.
func odt(ctx context.Context, a *archive) (draft, error) {
	encrypted := false
	_ = a.walk(ctx, "META-INF/manifest.xml", func(c *cursor) { // without it, nothing is encrypted
		for e := range c.descendants() {
			encrypted = encrypted || e.is("encryption-data")
		}
	})
	if encrypted {
		return draft{}, errPassword
	}
	o := odtReader{styles: styleSheet{}}
	o.readProperties(ctx, a, "meta.xml")
	if a.has("styles.xml") {
		if err := a.walk(ctx, "styles.xml", o.readStyles); err != nil {
			return draft{}, err
		}
	}
	err := a.walk(ctx, "content.xml", func(c *cursor) { o.read(c, new(strings.Builder)) })
	return o.draft, err
}

type odtReader struct {
	draft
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
		o.addStyled(paragraph.String(), s)
	case "s":
		const mostSpaces = 8 // any more are layout, and the count may be anything
		count, _ := strconv.Atoi(e.attr("c"))
		text.WriteString(strings.Repeat(" ", min(max(count, 1), mostSpaces)))
	case "tab":
		text.WriteString("\t")
	case "line-break":
		text.WriteString(lineBreak)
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
