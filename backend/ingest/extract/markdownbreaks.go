package extract

import (
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"

	"storyshelf/backend/ingest/structure"
)

// joints tells what each single line break in a paragraph stands for. Markdown joins
// them all, but many editors show them as typed, and writers end paragraphs with them.
func (m *markdownReader) joints(paragraph ast.Node) func(at int) string {
	segments := paragraph.Lines()
	lines := make([]string, segments.Len(), segments.Len()+1)
	widest, midSentence := 0, 0
	for i := range lines {
		segment := segments.At(i)
		lines[i] = strings.Trim(string(segment.Value(m.source)), "*_ \t\n")
		widest = max(widest, structure.Width(lines[i]))
		if i > 0 && runsOn(lines[i-1], lines[i]) {
			midSentence++
		}
	}
	page := m.layout
	// Wrapping cuts most lines in mid-sentence, at whatever margin.
	if midSentence > 0 && 3*midSentence >= len(lines)-1 && !page.wrapped {
		page = layout{wrapped: true, margin: widest}
	}
	lines = append(lines, "")
	return func(at int) string {
		i := max(0, sort.Search(segments.Len(), func(i int) bool { return segments.At(i).Start > at })-1)
		switch line, next := lines[i], lines[i+1]; {
		case runsOn(line, next), page.wrapped && reachesMargin(line, next, page.margin):
			return structure.Wrap
		case structure.EndsSentence(line), max(structure.Width(line), structure.Width(next)) > structure.WidestMargin:
			return structure.NewParagraph
		default:
			return structure.LineBreak // verse, or an address
		}
	}
}

func runsOn(line, next string) bool {
	return structure.StartsLower(next) && (!structure.EndsSentence(line) || !strings.HasSuffix(line, "."))
}
