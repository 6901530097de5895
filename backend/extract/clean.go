package extract

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"storyshelf/backend/terms"
)

// sceneBreak stands for a rule, or whatever marks a writer put between two scenes.
const sceneBreak = "* * *"

// tidy reduces text to the characters that a reader sees, each spelled one way,
// so that a story is the same story in every format. Lines and tabs are kept.
func tidy(text string) string {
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

// tidyLine tidies a title or a name.
func tidyLine(text string) string { return terms.OneLine(tidy(text)) }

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
func tidyBlocks(blocks []block) []block {
	for i, b := range blocks {
		if b.text = trimmed(tidy(b.text)); isOrnament(b.text) {
			b.text, b.level = sceneBreak, 0
		} else if b.level == 0 {
			b.level = unstyledLevel(b.text)
		}
		blocks[i] = b
	}
	return slices.DeleteFunc(blocks, func(b block) bool { return b.text == "" })
}

func isOrnament(text string) bool { return text != "" && strings.Trim(text, "*#~_=-•⁂ \n") == "" }

// dropIdleBreaks keeps only the scene breaks that stand between two paragraphs.
func dropIdleBreaks(blocks []block) []block {
	var kept []block
	pending := false
	for _, b := range blocks {
		if b.text == sceneBreak {
			pending = len(kept) > 0 && kept[len(kept)-1].level == 0
			continue
		}
		if pending && b.level == 0 {
			kept = append(kept, block{text: sceneBreak})
		}
		kept, pending = append(kept, b), false
	}
	return kept
}

// folded is text without case or punctuation, for comparing two printings of one line.
func folded(text string) string {
	between := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}

// sameWords reports whether a and b have words, and the same ones.
func sameWords(a, b string) bool { return folded(a) != "" && folded(a) == folded(b) }

// writeCollapsed appends text from HTML or ODT, where any run of white space stands for one space.
func writeCollapsed(out *strings.Builder, text string) {
	for _, b := range []byte(text) {
		if b != ' ' && b != '\n' && b != '\t' {
			out.WriteByte(b)
		} else if !strings.HasSuffix(out.String(), " ") {
			out.WriteByte(' ')
		}
	}
}

// hasWord reports whether word is in a list that spaces separate.
func hasWord(list, word string) bool {
	for candidate := range strings.FieldsSeq(list) {
		if candidate == word {
			return true
		}
	}
	return false
}
