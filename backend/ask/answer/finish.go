package answer

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
)

var sentenceEnd = regexp.MustCompile(`[.!?…]["'”’)]*$`)

// finish returns a reply without the sentences that repeat earlier ones, or the part of
// one that the length limit left. cut is set if that part is all there is, and so was kept.
func finish(completion talk.Completion, alreadySaid string) (text string, cut bool) {
	pieces := pieces(strings.TrimSpace(completion.Text))
	if last := len(pieces) - 1; completion.Truncated && last >= 0 && !sentenceEnd.MatchString(strings.TrimSpace(pieces[last])) {
		if cut = last == 0; !cut {
			pieces = pieces[:last]
		}
	}
	said := map[string]bool{plain(alreadySaid): true}
	for _, span := range split.Sentences(alreadySaid) {
		said[plain(span.Of(alreadySaid))] = true
	}
	pieces = slices.DeleteFunc(pieces, func(piece string) bool {
		repeated := said[plain(piece)]
		said[plain(piece)] = true
		return repeated
	})
	return terms.Capitalised(strings.TrimSpace(strings.Join(pieces, ""))), cut
}

// pieces cuts text into its sentences, each with the space after it.
func pieces(text string) []string {
	spans := split.Sentences(text)
	all := make([]string, len(spans))
	for i, span := range slices.Backward(spans) {
		all[i], text = text[span.Start:], text[:span.Start]
	}
	return all
}
