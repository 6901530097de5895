package rtf_test

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/extract/internal/rtf"
)

// bodies are what follows {\rtf1 in a file, and its paragraphs with a bar between them.
var bodies = []struct{ name, source, want string }{
	{"paragraphs", "One\\par\r\nTw\r\no\\par\\par Three\\page Four", "One|Two|Three|Four"},
	{"TextEdit's breaks", "One\\\nTwo\\uc0\\u8232 Three", "One|Two\nThree"},
	{"line breaks", `Roses\line are red\line\line Violets`, "Roses\nare red|Violets"},
	{"words across groups", `un{\i believ}\b able \b0 ones`, "unbelievable ones"},
	{"symbols", `\ldblquote A\emdash b\~c\_d e\-f\rdblquote  \{\\\}`, `“A—b c-d ef” {\}`},
	{"a table", `\trowd A\cell B\cell\row C\cell D\cell\row`, "A B|C D"},
	{"a drop cap", `\pard\dropcapli3\dropcapt1 T\par\pard he end\par`, "The end"},

	{"the default code page", `caf\'e9 \'93`, "café “"},
	{"the document's code page", `\ansicpg1251 \'c4\'e0`, "Да"},
	{"a Mac file", `\mac caf\'8e`, "café"},
	{"a font's charset", `\ansicpg1252\deff0{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset161 B;}}\'e1{\f1\'e1}\'e1\f1\'e1\plain\'e1`, "áαáαá"},
	{"two bytes to a character", `\ansicpg932 \'93\'fa\'96\{\'95\\\'83A`, "日本表ア"},
	{"stand-ins", `\u233e\u233\'e9{\uc2\u26085\'93\'fa}{\uc0\u233 x}\u8212\emdash!`, "éé日éx—!"},
	{"stand-ins that a brace cuts short", `{\uc5\u233 e}nd`, "énd"},
	{"a surrogate pair", `\u-10179?\u-8704?\u55357?`, "😀\ufffd"},
	{"two versions", `{\upr{Zo?}{\*\ud{Zo\u235?}}} left`, "Zoë left"},

	{"headers and footers", `{\header Doe / 1\par}{\footerf x}Story`, "Story"},
	{"notes and comments", `A{\chftn{\footnote\pard note\par}}{\*\atnauthor Ed}\chatn{\*\annotation cut?} story`, "A story"},
	{"pictures", `A{\*\shppict{\pict 89ab}}{\pict\bin4 }}{\} story`, "A story"},
	{"a text box", `He {\shp{\*\shpinst\shpleft1{\sp{\sn shapeType}{\sv 202}}{\shptxt\pard No\par entry}}` +
		`{\shprslt{\*\do\dptxbx{\dptxbxtext No\par entry}}}}read it.`, "No|entry|He read it."},
	{"grouped and old text boxes", `{\shpgrp{\*\shpinst{\shp{\*\shpinst{\shptxt A}}}}}{\*\do\dptxbx{\dptxbxtext B\par}}C`, "A|B|C"},
	{"text boxes that are not shown", `{\header{\shp{\*\shpinst{\shptxt A}}}}{\deleted{\shp{\*\shpinst{\shptxt\plain B}}}}C`, "C"},
	{"fields", `{\field{\*\fldinst HYPERLINK "x"}{\fldrslt shown}}{\field{\fldinst PAGE}}`, "shown"},
	{"hidden text", `a{\v b}\v c\v0 d\v e\plain f`, "adf"},
	{"tracked changes", `a {\deleted bad}{\revised good} day{\deleted\par} out{\mvf  here}`, "a good day out"},
	{"unknown words", `{\*\novelty {\title x}y}\novelty12 z`, "z"},
}

func parse(t *testing.T, body string) rtf.Document {
	t.Helper()
	doc, err := rtf.Parse(t.Context(), []byte(`{\rtf1 `+body+`}`))
	require.NoError(t, err)
	return doc
}

func TestTheBodyReadsAsAWordProcessorShowsIt(t *testing.T) {
	for _, c := range bodies {
		t.Run(c.name, func(t *testing.T) {
			var paragraphs []string
			for _, b := range parse(t, c.source).Blocks {
				paragraphs = append(paragraphs, b.Text)
			}
			assert.Equal(t, c.want, strings.Join(paragraphs, "|"))
		})
	}
}

const novel = `{\stylesheet{Normal;}{\s1\sbasedon0 heading 1;}{\s2\outlinelevel1 Szene;}{\*\cs3 Heading 1 Char;}{\s4 Title;}{\s5 toc 1;}}` +
	`{\info{\title Zo\'eb}{\author A. Writer}{\operator Typist}{\creatim\yr2020}}` +
	`\s4 Top\par\s5 One\tab 3\par\pard\s1 One\par\pard Text\par{\s2 Two\par}More\par\outlinelevel2 Three\par\outlinelevel9 Last`

func TestHeadingsComeFromStylesAndOutlineLevels(t *testing.T) {
	assert.Equal(t, rtf.Document{
		Title: "Zoë", Author: "A. Writer",
		Blocks: []rtf.Block{
			{Text: "Top", Level: 1, IsTitle: true},
			{Text: "One", Level: 1},
			{Text: "Text"},
			{Text: "Two", Level: 2},
			{Text: "More"},
			{Text: "Three", Level: 3},
			{Text: "Last"},
		},
	}, parse(t, novel))
}

func TestAFileThatIsCutOffAnywhereIsRefused(t *testing.T) {
	whole := `{\rtf1` + novel + `\'e9{\pict\bin2 }}}}`
	_, err := rtf.Parse(t.Context(), []byte(whole+"\r\n\x00"))
	require.NoError(t, err)
	for end := len(`{\rtf`); end < len(whole); end++ {
		_, err := rtf.Parse(t.Context(), []byte(whole[:end]))
		require.ErrorIs(t, err, rtf.ErrCutOff, whole[:end])
	}
}

func TestNestingHasALimit(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("{", depth) + "deep" + strings.Repeat("}", depth) }
	assert.Equal(t, []rtf.Block{{Text: "deep"}}, parse(t, nested(rtf.MaxDepth-1)).Blocks)

	_, err := rtf.Parse(t.Context(), []byte(`{\rtf1`+nested(rtf.MaxDepth)+`}`))
	assert.ErrorIs(t, err, rtf.ErrTooDeep)
}

func TestParsingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := rtf.Parse(ctx, []byte(`{\rtf1 text}`))
	assert.ErrorIs(t, err, context.Canceled)
}
