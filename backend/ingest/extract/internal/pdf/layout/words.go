package layout

import (
	"strings"
	"unicode"

	"storyshelf/backend/ingest/extract/internal/english"
)

// hyphens may end a line in the middle of a word. The last is the soft hyphen.
const hyphens = "-‐\u00ad"

// vocabulary is a document's own evidence of how it spells, in any language.
type vocabulary struct {
	count map[string]int // of each word, and each hyphenated pair, that no line's end has broken
	// keepsWordsWhole is true of a document that was set without hyphenation,
	// as most manuscripts are, so that every hyphen is the author's.
	keepsWordsWhole bool
	isEnglish       bool // so a word list can speak where the document is silent
}

func countWords(pages []Page) vocabulary {
	v := vocabulary{count: map[string]int{}}
	var rejoined []string
	var previous string
	lines := 0
	for _, page := range pages {
		for _, line := range page {
			text := line.Text
			if head, broken := brokenHead(previous); broken {
				rejoined = append(rejoined, strings.ToLower(head+firstWord(text)))
				text = text[len(firstWord(text)):]
			}
			if _, broken := brokenHead(text); broken {
				text = strings.TrimRightFunc(strings.TrimRight(text, hyphens), unicode.IsLetter)
			}
			v.add(strings.ToLower(text))
			previous = line.Text
			lines++
		}
	}
	known := 0
	for _, word := range rejoined {
		known += min(1, v.count[word])
	}
	// Even a typesetter who avoids it breaks a familiar word every few pages.
	const linesPerBreak = 200
	v.keepsWordsWhole = known < lines/linesPerBreak
	v.isEnglish = english.IsLanguageOf(v.count)
	return v
}

func (v vocabulary) add(text string) {
	for compound := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("-'’", r) }) {
		parts := strings.Split(strings.Trim(compound, "'’"), "-")
		for i, part := range parts {
			v.count[part]++
			if i > 0 {
				v.count[parts[i-1]+"-"+part]++
			}
		}
	}
}

// wrap returns line as it reads when next follows it in a paragraph.
func (v vocabulary) wrap(line, next string) string {
	const dashes = "—–" + hyphens
	if head, broken := brokenHead(line); broken && firstWord(next) != "" {
		tail := firstWord(next)
		chained := strings.HasSuffix(strings.TrimRight(line, hyphens), "-"+head) || strings.HasPrefix(next, tail+"-")
		if lastRune(line) != '\u00ad' && (v.isCompound(head, tail) || v.isSilentOn(head, tail) && english.IsCompound(head, tail, chained)) {
			return line
		}
		return strings.TrimRight(line, hyphens)
	}
	beforeDash := strings.TrimRight(line, dashes)
	closedDash := beforeDash != line && !strings.HasSuffix(beforeDash, " ") ||
		strings.ContainsRune(dashes, firstRune(next)) && !strings.HasPrefix(strings.TrimLeft(next, dashes), " ")
	if closedDash || isUnspaced(lastRune(line)) && isUnspaced(firstRune(next)) {
		return line
	}
	return line + " "
}

// isCompound reports whether the hyphen between head and tail belongs to the word.
func (v vocabulary) isCompound(head, tail string) bool {
	startsName := unicode.IsLower(lastRune(head)) && unicode.IsUpper(firstRune(tail))
	head, tail = strings.ToLower(head), strings.ToLower(tail)
	if hyphenated, solid := v.count[head+"-"+tail], v.count[head+tail]; hyphenated+solid > 0 {
		return hyphenated > solid
	}
	const longestAffix = 3 // "for" and "age" are words, but "for-age" is no compound
	isWord := func(part string) bool { return len(part) > longestAffix && v.count[part] > 0 }
	return v.keepsWordsWhole || startsName || isWord(head) && isWord(tail)
}

// isSilentOn reports whether English has to say how two parts are spelled together, since the document never does.
func (v vocabulary) isSilentOn(head, tail string) bool {
	return v.isEnglish && v.count[strings.ToLower(head+tail)] == 0
}

// brokenHead returns the letters before a hyphen that ends a line.
func brokenHead(line string) (string, bool) {
	last := lastRune(line)
	if !strings.ContainsRune(hyphens, last) {
		return "", false
	}
	line = strings.TrimSuffix(line, string(last))
	head := line[len(strings.TrimRightFunc(line, unicode.IsLetter)):]
	return head, head != ""
}

func firstWord(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter))]
}
