package extract

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// cursor walks XML as it is unpacked, because a novel's tree would take a gigabyte.
// Its iterators cover the element last entered, pass over whatever their
// caller does not look into, and end at the first error.
type cursor struct {
	next  func() (xml.Token, error)
	depth int
	err   error
}

// element is a start tag. Names are compared without their namespace, which differs between versions of a format.
type element xml.StartElement

func (e element) is(name string) bool { return e.Name.Local == name }

func (e element) attr(name string) string {
	for _, attr := range e.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// walk calls visit with a cursor at the top of an XML part. encoding/xml
// never expands an entity that a document declares, internal or external.
func (a *archive) walk(ctx context.Context, name string, visit func(*cursor)) error {
	part, err := a.open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	decoder := xml.NewDecoder(transform.NewReader(part, unicode.BOMOverride(transform.Nop)))
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity // real books have a bare & in a title
	decoder.CharsetReader = func(label string, text io.Reader) (io.Reader, error) {
		if strings.EqualFold(label, "utf-16") {
			return text, nil // already decoded, or the label could not have been read
		}
		return charset.NewReaderLabel(label, text)
	}
	c := cursor{next: func() (xml.Token, error) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return decoder.Token()
	}}
	if visit(&c); errors.Is(c.err, io.EOF) {
		return nil
	}
	return c.err
}

// tokens yields the elements and the text that lie up to levels deep.
func (c *cursor) tokens(levels int) iter.Seq[xml.Token] {
	return func(yield func(xml.Token) bool) {
		for top := c.depth; c.err == nil && c.depth >= top; {
			var token xml.Token
			token, c.err = c.next()
			wanted := c.depth-top < levels
			switch token := token.(type) {
			case xml.StartElement:
				if c.depth++; c.depth > maxDepth {
					c.err = errTooDeep
				} else if wanted && !yield(element(token)) {
					return
				}
			case xml.EndElement:
				c.depth--
			case xml.CharData:
				if wanted && !yield(token) {
					return
				}
			}
		}
	}
}

func (c *cursor) content() iter.Seq[xml.Token]   { return c.tokens(1) }
func (c *cursor) children() iter.Seq[element]    { return c.elements(1) }
func (c *cursor) descendants() iter.Seq[element] { return c.elements(maxDepth) }

func (c *cursor) elements(levels int) iter.Seq[element] {
	return func(yield func(element) bool) {
		for token := range c.tokens(levels) {
			if e, ok := token.(element); ok && !yield(e) {
				return
			}
		}
	}
}

func (c *cursor) text() string {
	var text strings.Builder
	for token := range c.tokens(maxDepth) {
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
	return text.String()
}
