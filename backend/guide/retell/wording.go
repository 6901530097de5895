package retell

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

var (
	introduction = regexp.MustCompile(`\b[Aa]n? (?:\p{Ll}+ ){1,3}named (\p{Lu}\pL+)`)
	// speechMark leaves out an apostrophe, which follows a letter.
	speechMark = regexp.MustCompile(`["“”‘]|\PL['’]`)
)

// acquaintance holds the names that the notes so far have used.
type acquaintance map[string]bool

// retell introduces nobody a second time. The model meets everybody afresh in each section.
func (met acquaintance) retell(sentence string) string {
	sentence = introduction.ReplaceAllStringFunc(sentence, func(words string) string {
		if name := introduction.FindStringSubmatch(words)[1]; met[name] {
			return name
		}
		return words
	})
	for _, name := range namesIn(sentence) {
		met[name] = true
	}
	return sentence
}

// quotation puts a sentence of the story in double marks, and any speech within it in single ones.
func quotation(sentence string) string {
	sentence = terms.OneLine(sentence)
	if inner := strings.TrimRight(strings.TrimLeft(sentence, `"“'‘`), `"”'’`); !speechMark.MatchString(inner) {
		sentence = inner
	}
	return "“" + strings.NewReplacer("“", "‘", "”", "’", `"`, "'").Replace(sentence) + "”"
}
