package answer

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

var (
	// A single mark opens a quotation only after a space, as it is an apostrophe too.
	quotation = regexp.MustCompile(`["“]([^"“”]+)(?:["”]|$)|(?:^|\s)['‘](\pL.*?)['’](?:\PL|$)`)
	ellipsis  = regexp.MustCompile(`…|\. ?\. ?\.`)
)

// misquotations returns the places in a reply that are in quotation marks, but not in the evidence.
func misquotations(reply string, evidence []story.Passage) []story.Span {
	var wrong []story.Span
	for _, match := range quotation.FindAllStringSubmatchIndex(reply, -1) {
		quoted := story.Span{Start: max(match[2], match[4]), End: max(match[3], match[5])}
		if slices.ContainsFunc(ellipsis.Split(quoted.Of(reply), -1), func(part string) bool { return !says(evidence, part) }) {
			wrong = append(wrong, quoted)
		}
	}
	return wrong
}

// says reports whether a passage, or its story's title, has these very words in this order.
func says(evidence []story.Passage, text string) bool {
	words := plain(text)
	return words == "" || slices.ContainsFunc(evidence, func(p story.Passage) bool {
		return strings.Contains(" "+plain(p.Text)+" | "+plain(p.Title)+" ", " "+words+" ")
	})
}
