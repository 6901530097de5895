package structure

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"storyshelf/backend/internal/terms"
)

// SceneBreak stands for a rule, or whatever marks a writer put between two scenes.
const SceneBreak = "* * *"

// colourCode matches what a terminal leaves in text that was saved from it.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*[A-Za-z]`)

// Tidy reduces text to the characters that a reader sees, each spelled one way,
// so that a story is the same story in every format. Lines and tabs are kept.
func Tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		switch {
		case ' ' <= r && r <= '~', r == '\n', r == '\t':
			out.WriteByte(byte(r))
		case strings.ContainsRune("\v\f\u0085\u2028\u2029", r):
			out.WriteByte('\n')
		case unicode.IsSpace(r):
			out.WriteByte(' ')
		case 'ﬀ' <= r && r <= 'ﬆ':
			out.WriteString(norm.NFKC.String(string(r)))
		case unicode.IsControl(r), strings.ContainsRune("\u00ad\u200b\u2060\ufeff\ufffc", r):
			// Soft hyphens, hints about line breaks, and the place of a picture.
		default:
			out.WriteRune(r)
		}
	}
	return norm.NFC.String(out.String())
}

// TidyLine tidies a title or a name.
func TidyLine(text string) string { return terms.OneLine(Tidy(text)) }

// trimmed drops indents, trailing spaces and blank lines. The spaces within a line are the writer's.
func trimmed(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// tidyBlocks tidies every block, and drops those that had nothing to see.
func tidyBlocks(blocks []Block) []Block {
	for i, b := range blocks {
		if b.Text = trimmed(Tidy(b.Text)); IsOrnament(b.Text) {
			b.Text, b.Level = SceneBreak, 0
		} else if line, rule, _ := strings.Cut(b.Text, "\n"); b.Level == 0 && len(line) <= WidestMargin && len(rule) >= len(line)/2+2 && IsOrnament(rule) && !EndsSentence(line) {
			b.Text, b.Level = line, 1+strings.Count(rule[:1], "-") // underlined
		}
		blocks[i] = b
	}
	return slices.DeleteFunc(blocks, func(b Block) bool { return b.Text == "" })
}

// IsOrnament reports whether a text is only a scene break, such as "* * *".
func IsOrnament(text string) bool { return text != "" && strings.Trim(text, "*#~_=-•⁂ \n") == "" }

// dropIdleBreaks keeps only the scene breaks that stand between two paragraphs.
func dropIdleBreaks(blocks []Block) []Block {
	var kept []Block
	pending := false
	for _, b := range blocks {
		if b.Text == SceneBreak {
			pending = len(kept) > 0 && kept[len(kept)-1].Level == 0
			continue
		}
		if pending && b.Level == 0 {
			kept = append(kept, Block{Text: SceneBreak})
		}
		kept, pending = append(kept, b), false
	}
	return kept
}

// Folded is text without case or punctuation, for comparing two printings of one line.
func Folded(text string) string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}

// SameWords reports whether a and b have words, and the same ones.
func SameWords(a, b string) bool { return Folded(a) != "" && Folded(a) == Folded(b) }
