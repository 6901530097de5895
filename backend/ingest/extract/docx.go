package extract

import (
	"bytes"
	"context"
	"strconv"
	"strings"

	"storyshelf/backend/ingest/structure"
)

// An OLE container holds either the Word format from before 2007, in a stream
// with this name, or a DOCX that a password has encrypted.
const (
	oleSignature = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	oleWord      = "W\x00o\x00r\x00d\x00D\x00o\x00c\x00u\x00m\x00e\x00n\x00t\x00"
)

func docx(ctx context.Context, name string, data []byte) (structure.Draft, error) {
	switch {
	case !bytes.HasPrefix(data, []byte(oleSignature)):
		return zipped(wordPackage)(ctx, name, data)
	case bytes.Contains(data, []byte(oleWord)):
		return structure.Draft{}, unsupported(fromWord)
	default:
		return structure.Draft{}, errPassword
	}
}

// wordPackage reads the body alone. Headers, footers, notes and comments are parts of their own.
func wordPackage(ctx context.Context, a *archive) (structure.Draft, error) {
	body := "word/document.xml"
	_ = a.walk(ctx, "_rels/.rels", func(c *cursor) { // without it, the usual name is tried
		for e := range c.descendants() {
			if strings.HasSuffix(e.attr("Type"), "/officeDocument") {
				body, _ = a.resolve("/", e.attr("Target"))
			}
		}
	})
	w := wordReader{styles: styleSheet{}, embedded: embeddedIn(ctx, a, body)}
	readProperties(ctx, &w.Draft, a, "docProps/core.xml")
	if styles, _ := a.resolve(body, "styles.xml"); a.has(styles) {
		if err := a.walk(ctx, styles, w.readStyles); err != nil {
			return structure.Draft{}, err
		}
	}
	err := a.walk(ctx, body, func(c *cursor) { w.read(c, new(wordParagraph)) })
	w.Add(w.carried, 0)
	return w.Draft, err
}

type wordReader struct {
	structure.Draft
	styles  styleSheet
	carried string // from a drop capital or a paragraph whose mark was deleted, which joins the next
	chapter int    // the last number that Word gave to a top heading

	embedded func(id string) (structure.Draft, error)
}

type wordParagraph struct {
	text      strings.Builder
	style     style
	runHidden bool
	runsOn    bool
}

// read reads the content of an element into p, or into the paragraphs that it holds.
func (w *wordReader) read(c *cursor, p *wordParagraph) {
	for e := range c.children() {
		switch e.Name.Local {
		case "del", "moveFrom", "rt": // tracked deletions, and ruby
		case "Fallback": // a text box again, for older programs
		case "sdtPr":
			if isContentsControl(c) {
				return
			}
		case "p":
			w.readParagraph(c)
		case "altChunk":
			w.readEmbedded(c, e.attr("id"))
		case "pPr":
			w.readParagraphProperties(c, p)
		case "r":
			p.runHidden = false
			w.read(c, p)
		case "rPr":
			p.runHidden = w.isHiddenRun(c)
		case "t":
			p.write(c.text())
		case "tab", "ptab":
			p.write("\t")
		case "noBreakHyphen":
			p.write("-")
		case "br", "cr":
			p.write(p.breakFor(e.attr("type")))
		default:
			w.read(c, p)
		}
	}
}

func (w *wordReader) readParagraph(c *cursor) {
	var p wordParagraph
	p.text.WriteString(w.carried)
	w.carried = ""
	switch w.read(c, &p); {
	case p.style.hidden:
	case p.runsOn && p.text.Len() < structure.LongestCarry:
		w.carried = p.text.String()
	default:
		w.AddStyled(w.numbered(p.text.String(), p.style), p.style.level, p.style.isTitle)
	}
}

// numbered gives words to a heading that has only its automatic number.
func (w *wordReader) numbered(text string, s style) string {
	if s.level != 1 || s.isTitle || s.list == "" || s.list == "0" {
		return text
	}
	if w.chapter++; isBlank(text) {
		return "Chapter " + strconv.Itoa(w.chapter)
	}
	return text
}

func (p *wordParagraph) write(text string) {
	if !p.runHidden {
		p.text.WriteString(text)
	}
}

func (p *wordParagraph) breakFor(kind string) string {
	switch {
	case kind != "page" && kind != "column":
		return structure.LineBreak
	case structure.EndsSentence(strings.TrimSpace(p.text.String())):
		return structure.NewParagraph
	default:
		return structure.Wrap
	}
}
