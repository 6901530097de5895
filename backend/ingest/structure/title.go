package structure

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

var (
	smallWords = regexp.MustCompile(` (A|An|And|At|For|In|Of|On|Or|The|To|With)\b`)
	// romanWord matches II to XXXIX. At the start, Vi and Xi are more often names.
	romanWord = regexp.MustCompile(`(?:^(?:Iii?|Viii?|Iv)| (?:I[vx]|Iii?|Vi{1,3}|Xx{0,2}(?:i[vx]|v?i{0,3})))(?:$|[ :;,.)])`)
)

// TitleFromFileName is for a story that names itself nowhere.
func TitleFromFileName(name string) string {
	title := strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " ")
	if !strings.Contains(title, " ") {
		title = strings.ReplaceAll(title, "-", " ")
	}
	return cmp.Or(tidyCase(TidyLine(title)), name)
}

// TitleFromOpening is for a story that has no file either.
func TitleFromOpening(text string) string {
	const words, chars = 6, 60
	opening := strings.Fields(Tidy(fmt.Sprintf("%.*s", chars, strings.TrimSpace(text))))
	return strings.TrimRight(strings.Join(opening[:min(words, len(opening))], " "), ",;:.") + "…"
}

// tidyCase capitalises a title that is all in one case, and trusts any other.
func tidyCase(title string) string {
	if title != strings.ToLower(title) && title != strings.ToUpper(title) {
		return title
	}
	title = romanWord.ReplaceAllStringFunc(cases.Title(language.English).String(title), strings.ToUpper)
	return smallWords.ReplaceAllStringFunc(title, strings.ToLower)
}
