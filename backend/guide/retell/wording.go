package retell

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

// speechMark leaves out an apostrophe, which follows a letter.
var speechMark = regexp.MustCompile(`["“”‘]|\PL['’]`)

// quotation puts a sentence of the story in double marks, and any speech within it in single ones.
func quotation(sentence string) string {
	sentence = terms.OneLine(sentence)
	if inner := strings.TrimRight(strings.TrimLeft(sentence, `"“'‘`), `"”'’`); !speechMark.MatchString(inner) {
		sentence = inner
	}
	return "“" + strings.NewReplacer("“", "‘", "”", "’", `"`, "'").Replace(sentence) + "”"
}
