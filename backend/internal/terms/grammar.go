package terms

import (
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// moreGrammar is what IsStopWord lacks, as a search may want these words and a tally does not.
var moreGrammar = NewSet(strings.Fields(`could would shall must may might ought cannot upon unto onto within without toward towards among
	also yet ever never still even though although whether either neither else since whose us one another every much many
	thou thee thy thine ye oh yes mr mrs ms dr`))

// IsGrammar reports whether a word, in lower case and with any apostrophe straight, says nothing by itself.
func IsGrammar(word string) bool {
	word, ending, _ := strings.Cut(word, "'")
	return ending == "t" || IsStopWord(word) && word != "don" || moreGrammar[word]
}

// Counted puts a number before a noun: "1 story", "1,200 stories".
func Counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}
