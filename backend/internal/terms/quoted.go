package terms

import (
	"regexp"
	"strings"
)

// speechMark leaves out an apostrophe, which follows a letter.
var speechMark = regexp.MustCompile(`["“”‘]|\PL['’]`)

// Quoted puts a sentence of a story in double marks, and any speech within it in single ones.
func Quoted(sentence string) string {
	sentence = OneLine(sentence)
	if inner := strings.TrimRight(strings.TrimLeft(sentence, `"“'‘`), `"”'’`); !speechMark.MatchString(inner) {
		sentence = inner
	}
	return "“" + strings.NewReplacer("“", "‘", "”", "’", `"`, "'").Replace(sentence) + "”"
}
