package extract

import (
	"context"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	mdparser "github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"storyshelf/backend/ingest/structure"
)

// linkDefinition asks for an address, which "[Anna]: Hello?" has not.
var linkDefinition = regexp.MustCompile(`^\s*\[[^\]]+\]:\s*(?:<>|#|\S*(?:/|\w\.\pL{2}))`)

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
	text = withoutNotes(text[len(header):])
	source := []byte(text)
	result := markdownReader{Draft: draftFromFrontMatter(header), source: source, layout: measure(strings.Split(text, "\n"))}
	tree := mdparser.NewParser(
		mdparser.WithBlockParsers(mdparser.DefaultBlockParsers()...),
		mdparser.WithInlineParsers(mdparser.DefaultInlineParsers()...),
		mdparser.WithParagraphTransformers(util.Prioritized(linkDefinitions{}, 0)),
	).Parse(mdtext.NewReader(source))
	result.addBlocks(tree)
	return result.Draft
}

// linkDefinitions stands in for Markdown's own rule, which takes any one word for an address.
type linkDefinitions struct{}

func (linkDefinitions) Transform(node *ast.Paragraph, reader mdtext.Reader, state mdparser.Context) {
	if linkDefinition.Match(node.Lines().Value(reader.Source())) {
		mdparser.LinkReferenceParagraphTransformer.Transform(node, reader, state)
	}
}
