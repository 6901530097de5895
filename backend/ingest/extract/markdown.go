package extract

import (
	"context"
	"html"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	mdparser "github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"storyshelf/backend/ingest/structure"
)

var (
	// frontMatter is made of key: value lines, which prose between two rules is not.
	frontMatter = regexp.MustCompile(`^---\n[\w-]+:.*\n(?:(?:[\w-]+:.*|[ \t#-].*|)\n)*?---\n`)
	comment     = regexp.MustCompile(`(?s)<!--.*?-->`)
	// linkDefinition asks for an address, which "[Anna]: Hello?" has not.
	linkDefinition = regexp.MustCompile(`^\s*\[[^\]]+\]:\s*(?:<>|#|\S*(?:/|\w\.\pL{2}))`)
)

func markdownFile(_ context.Context, _ string, data []byte) (structure.Draft, error) {
	text, err := decode(data, 0)
	if why := checkMarkdown(text); why != nil {
		return structure.Draft{}, why
	}
	return markdown(text), err
}

// checkMarkdown looks ahead of the parser, whose time grows with the square of what is left open:
// the quotations and lists that begin a line, and the emphasis and links in a paragraph.
func checkMarkdown(text string) error {
	const mostMarks = 20_000 // a novel with no blank lines has a few thousand
	marks := 0
	for line := range strings.Lines(text) {
		if isBlank(line) {
			marks = 0
		}
		marks += strings.Count(line, "*") + strings.Count(line, "_") + strings.Count(line, "[")
		margin := strings.TrimSuffix(line, strings.TrimLeft(line, ">-+*0123456789.) \t"))
		if marks > mostMarks {
			return errTooMarked
		}
		if strings.Count(margin, ">")+strings.Count(margin, " ")/2+strings.Count(margin, "\t") > maxDepth {
			return errTooDeep
		}
	}
	return nil
}

// markdown drops Markdown's own marks and comments. Anything else that looks
// like HTML is kept, because <a whisper> in a story is more often prose than a tag.
func markdown(text string) structure.Draft {
	text = structure.Tidy(text)
	header := frontMatter.FindString(text)
	result := structure.DraftFromFields(header)
	source := []byte(comment.ReplaceAllString(text[len(header):], ""))
	tree := mdparser.NewParser(
		mdparser.WithBlockParsers(mdparser.DefaultBlockParsers()...),
		mdparser.WithInlineParsers(mdparser.DefaultInlineParsers()...),
		mdparser.WithParagraphTransformers(util.Prioritized(linkDefinitions{}, 0)),
	).Parse(mdtext.NewReader(source))
	addBlocks(&result, tree, source)
	return result
}

// linkDefinitions stands in for Markdown's own rule, which takes any one word for an address.
type linkDefinitions struct{}

func (linkDefinitions) Transform(node *ast.Paragraph, reader mdtext.Reader, state mdparser.Context) {
	if linkDefinition.Match(node.Lines().Value(reader.Source())) {
		mdparser.LinkReferenceParagraphTransformer.Transform(node, reader, state)
	}
}

func addBlocks(result *structure.Draft, parent ast.Node, source []byte) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			result.Add(inlineText(node, source), node.Level)
		case *ast.Paragraph, *ast.TextBlock:
			result.Add(inlineText(node, source), 0)
		case *ast.HTMLBlock:
			result.Add(string(node.Lines().Value(source))+string(closingLine(node, source)), 0)
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			// Writers indent paragraphs and verse, which Markdown takes for code.
			result.Blocks = append(result.Blocks, plainText(string(node.Lines().Value(source))).Blocks...)
		case *ast.ThematicBreak:
			result.Add(structure.SceneBreak, 0)
		case *ast.List:
			addList(result, node, source)
		default:
			addBlocks(result, node, source)
		}
	}
}

// addList keeps each item's number or dash, which may be a year or open a speech.
func addList(result *structure.Draft, list *ast.List, source []byte) {
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		marker, first := string(list.Marker), len(result.Blocks)
		if list.IsOrdered() {
			marker = strconv.Itoa(number) + marker
		}
		if addBlocks(result, item, source); first < len(result.Blocks) {
			result.Blocks[first].Text = marker + " " + result.Blocks[first].Text
		} else {
			result.Add(marker, 0)
		}
	}
}

func closingLine(node *ast.HTMLBlock, source []byte) []byte {
	if !node.HasClosure() {
		return nil
	}
	return node.ClosureLine.Value(source)
}

func inlineText(parent ast.Node, source []byte) string {
	var out strings.Builder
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
			out.WriteString(inlineText(node, source))
		}
	}
	return out.String()
}
