// Package rtf reads the story in a Rich Text Format file: what a word processor
// would show of its body, with tracked changes accepted.
package rtf

import (
	"bytes"
	"context"
	"errors"
	"strings"
	"unicode"
)

// MaxDepth is how deeply groups may nest. Real files stay under a few dozen.
const MaxDepth = 512

// The reasons for refusing a file.
var (
	ErrNotRTF  = errors.New("not RTF")
	ErrCutOff  = errors.New("ends before its closing brace")
	ErrTooDeep = errors.New("nested too deeply")
)

// Document is what an RTF file says. Its title and author are the metadata's, junk or not.
type Document struct {
	Title, Author string
	Blocks        []Block
}

// Block is a paragraph or a heading. Its text may have line breaks.
type Block struct {
	Text    string
	Level   int  // of a heading, from 1; 0 for a paragraph
	IsTitle bool // by its style
}

// Parse reads a whole file. It ignores whatever follows the closing brace.
func Parse(ctx context.Context, data []byte) (Document, error) {
	data = bytes.TrimLeft(bytes.TrimPrefix(data, []byte("\ufeff")), " \t\r\n")
	if !bytes.HasPrefix(data, []byte(`{\rtf`)) {
		return Document{}, ErrNotRTF
	}
	p := newParser()
	for t := range tokens(data) {
		if err := ctx.Err(); err != nil {
			return Document{}, err
		}
		switch t.kind {
		case groupStart:
			if len(p.outer) == MaxDepth {
				return Document{}, ErrTooDeep
			}
			p.enter()
		case groupEnd:
			if len(p.outer) == 1 {
				return p.finish(), nil
			}
			p.leave()
		case control:
			p.control(t)
		case literal:
			p.literal(t.text)
		}
	}
	return Document{}, ErrCutOff
}

func (p *parser) finish() Document {
	p.endParagraph()
	return Document{Title: oneLine(p.title.take()), Author: oneLine(p.author.take()), Blocks: p.blocks}
}

func (p *parser) endParagraph() {
	var lines []string
	for line := range strings.Lines(p.paragraph.take() + "\n") {
		if line = oneLine(line); line != "" {
			lines = append(lines, line)
			continue
		}
		p.addBlock(lines) // two line breaks are how some writers end a paragraph
		lines = nil
	}
	p.addBlock(lines)
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
