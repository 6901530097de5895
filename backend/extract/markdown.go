package extract

import (
	"html"
	"strconv"
	"strings"

	"github.com/adrg/frontmatter"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown drops Markdown's own marks. Anything that looks like HTML is kept
// as written, because <a whisper> in a story is more often prose than a tag.
func markdown(text string) draft {
	var meta struct{ Title, Author string }
	source, err := frontmatter.Parse(strings.NewReader(text), &meta)
	if err != nil {
		source = []byte(text) // the opening rule was a rule, not front matter
	}
	result := draft{title: meta.Title, author: meta.Author}
	addBlocks(&result, goldmark.DefaultParser().Parse(mdtext.NewReader(source)), source)
	return result
}

func addBlocks(result *draft, parent ast.Node, source []byte) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading, *ast.Paragraph, *ast.TextBlock:
			var text strings.Builder
			writeInline(&text, node, source)
			result.add(text.String(), node.Kind() == ast.KindHeading)
		case *ast.HTMLBlock:
			if node.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				result.add(string(node.Lines().Value(source))+string(closingLine(node, source)), false)
			}
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			// Writers indent paragraphs and verse, which Markdown takes for code.
			result.blocks = append(result.blocks, plainText(string(node.Lines().Value(source))).blocks...)
		case *ast.ThematicBreak:
			if last := len(result.blocks) - 1; last >= 0 && !result.blocks[last].heading {
				result.add("* * *", false)
			}
		case *ast.List:
			addList(result, node, source)
		default:
			addBlocks(result, node, source)
		}
	}
}

// addList keeps each item's number or dash, which may be a year or open a speech.
func addList(result *draft, list *ast.List, source []byte) {
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		marker, first := string(list.Marker), len(result.blocks)
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + marker
		}
		if addBlocks(result, item, source); first < len(result.blocks) {
			result.blocks[first].text = marker + " " + result.blocks[first].text
		} else {
			result.add(marker, false)
		}
	}
}

func closingLine(node *ast.HTMLBlock, source []byte) []byte {
	if !node.HasClosure() {
		return nil
	}
	return node.ClosureLine.Value(source)
}

func writeInline(out *strings.Builder, parent ast.Node, source []byte) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			out.WriteString(html.UnescapeString(string(util.UnescapePunctuations(node.Value(source)))))
			if node.HardLineBreak() {
				out.WriteByte('\n')
			} else if node.SoftLineBreak() {
				out.WriteByte(' ')
			}
		case *ast.RawHTML:
			out.Write(node.Segments.Value(source))
		case *ast.AutoLink:
			out.Write(node.Label(source))
		case *ast.Image:
		default:
			writeInline(out, node, source)
		}
	}
}
