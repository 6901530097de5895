package extract

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"storyshelf/backend/internal/terms"

	"storyshelf/backend/ingest/structure"
)

// pageReader turns a page of HTML into blocks.
type pageReader struct {
	structure.Draft
	omitted selectors
	anchors map[string]int // the block at or after each id

	text     strings.Builder // of the block being read
	level    int             // of the heading being read
	links    int             // how many links are open
	linked   bool            // the block has a link
	unlinked bool            // the block has words outside links
	literal  bool            // within <pre>

	initial      string // a letter shown as a picture, which waits for the rest of its word
	initialApart bool   // it had a block to itself
}

func newPageReader(omitted selectors) *pageReader {
	return &pageReader{omitted: omitted, anchors: map[string]int{}}
}

func (p *pageReader) readAll(root *html.Node) {
	p.readChildren(root)
	p.endBlock()
	p.Add(p.initial, 0)
}

func (p *pageReader) readChildren(parent *html.Node) {
	for node := range parent.ChildNodes() {
		switch node.Type {
		case html.TextNode:
			p.write(node.Data)
		case html.ElementNode:
			p.readElement(node)
		}
	}
}

func (p *pageReader) readElement(node *html.Node) {
	isBlock := blockTags[node.Data] && p.level == 0 && !p.literal
	if isBlock {
		p.endBlock()
	}
	if id := cmp.Or(attrOf(node, "id"), attrOf(node, "name")); id != "" {
		p.anchors[id] = len(p.Blocks)
	}
	if p.omitted.match(node) {
		return
	}
	switch tag := node.DataAtom; {
	case tag == atom.Br:
		p.text.WriteString(structure.LineBreak)
	case tag == atom.Hr && isBlock:
		p.Add(structure.SceneBreak, 0)
	case tag == atom.Img:
		p.readPicture(strings.TrimSpace(attrOf(node, "alt")))
	case tag == atom.A && attrOf(node, "href") != "" && node.Parent.DataAtom != atom.Dd: // a term's value, such as a tag, is no navigation
		p.links++
		p.readChildren(node)
		p.links--
	case isBlock:
		if p.literal = tag == atom.Pre; len(node.Data) == 2 && node.Data[0] == 'h' {
			p.level = int(node.Data[1] - '0')
		}
		p.readChildren(node)
		p.endBlock()
		p.level, p.literal = 0, false
	case p.level > 0 && blockTags[node.Data]:
		p.text.WriteString(structure.LineBreak)
		fallthrough
	default:
		p.readChildren(node)
	}
}

func (p *pageReader) write(text string) {
	if p.initial != "" && !isBlank(text) {
		text = p.withInitial(text)
	}
	if strings.ContainsFunc(text, unicode.IsLetter) {
		p.linked, p.unlinked = p.linked || p.links > 0, p.unlinked || p.links == 0
	}
	if p.literal {
		p.text.WriteString(text)
	} else {
		writeCollapsed(&p.text, text)
	}
}

// longestVerse is the most bytes of <pre> that are taken for a poem or a notice, and not for a pasted file.
const longestVerse = 2000

func (p *pageReader) endBlock() {
	switch text := p.text.String(); {
	case p.literal && (len(text) > longestVerse || measure(strings.Split(text, "\n")).wrapped):
		p.Blocks = append(p.Blocks, plainText(text).Blocks...)
	case p.linked && !p.unlinked && p.level == 0 && len(text) <= structure.LongestHeading:
		// A line of nothing but links is navigation.
	default:
		p.AddStyled(text, p.level, false)
	}
	p.text.Reset()
	p.initialApart = p.initial != ""
	p.linked, p.unlinked = false, false
}

var blockTags = terms.NewSet(strings.Fields(`address article aside blockquote caption center dd details div dl dt fieldset figcaption figure footer form
	h1 h2 h3 h4 h5 h6 header hgroup hr li main nav ol p pre section summary table td th tr ul`))
