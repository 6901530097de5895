package retell

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

var (
	// padding comes of the model's meeting the story, and everybody in it, afresh in each section.
	padding = regexp.MustCompile(`\b[Aa] (?:wo)?man named (\p{Lu})|^In th(?:e|is) (?:story|passage), `)
	// speechMark leaves out an apostrophe, which follows a letter.
	speechMark = regexp.MustCompile(`["“”‘]|\PL['’]`)
)

func plain(sentence string) string {
	return terms.Capitalised(padding.ReplaceAllString(sentence, "$1"))
}

// quotation puts a sentence of the story in double marks, and any speech within it in single ones.
func quotation(sentence string) string {
	sentence = terms.OneLine(sentence)
	if inner := strings.TrimRight(strings.TrimLeft(sentence, `"“'‘`), `"”'’`); !speechMark.MatchString(inner) {
		sentence = inner
	}
	return "“" + strings.NewReplacer("“", "‘", "”", "’", `"`, "'").Replace(sentence) + "”"
}
