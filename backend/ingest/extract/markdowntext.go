package extract

import (
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"storyshelf/backend/ingest/structure"
)

// markdownReader turns a tree of Markdown into blocks.
type markdownReader struct {
	structure.Draft
	source []byte
	layout layout
}

func (m *markdownReader) addBlocks(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			m.Add(m.inlineText(node, func(int) string { return structure.Wrap }), node.Level)
		case *ast.Paragraph, *ast.TextBlock:
			for paragraph := range strings.SplitSeq(m.inlineText(node, m.joints(node)), structure.NewParagraph) {
				m.Add(paragraph, 0)
			}
		case *ast.HTMLBlock:
			m.Add(string(node.Lines().Value(m.source))+string(closingLine(node, m.source)), 0)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			// Writers indent paragraphs and verse, which Markdown takes for code.
			m.Blocks = append(m.Blocks, plainText(string(node.Lines().Value(m.source))).Blocks...)
		case *ast.ThematicBreak:
			m.Add(structure.SceneBreak, 0)
		case *ast.List:
			m.addList(node)
		default:
			m.addBlocks(node)
		}
	}
}

// addList keeps each item's number or dash, which may be a year or open a speech.
func (m *markdownReader) addList(list *ast.List) {
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		marker, first := string(list.Marker), len(m.Blocks)
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + marker
		}
		if m.addBlocks(item); first < len(m.Blocks) {
			m.Blocks[first].Text = marker + " " + m.Blocks[first].Text
		} else {
			m.Add(marker, 0)
		}
	}
}

func closingLine(node *ast.HTMLBlock, source []byte) []byte {
	if !node.HasClosure() {
		return nil
	}
	return node.ClosureLine.Value(source)
}

// inlineText asks joint what a line break stands for, by its place in the source.
func (m *markdownReader) inlineText(parent ast.Node, joint func(at int) string) string {
	var out strings.Builder
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			out.WriteString(html.UnescapeString(string(util.UnescapePunctuations(node.Value(m.source)))))
			if node.HardLineBreak() {
				out.WriteByte('\n')
			} else if node.SoftLineBreak() {
				out.WriteString(joint(node.Segment.Stop))
			}
		case *ast.RawHTML:
			out.Write(node.Segments.Value(m.source))
		case *ast.AutoLink:
			out.Write(node.Label(m.source))
		case *ast.Image:
		default:
			out.WriteString(m.inlineText(node, joint))
		}
	}
	return out.String()
}
