package answer

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// refusal matches the ways in which models say that the text is silent.
var refusal = regexp.MustCompile(`^(the (provided |given )?(story|text|passages?|excerpts?)( provided| given)? (does not|doesn t|do not|don t) |` +
	`(it is |it s |this is )?not (mentioned|stated|specified|given|provided|said)\b|(there is )?no (information|mention)\b|` +
	`unknown$|i (do not|don t) know$)`)

// declines reports whether the model gave no answer. A character's own
// "I don't know" is an answer.
func declines(reply string, evidence []story.Passage) bool {
	words := plain(reply)
	return words == "" || refusal.MatchString(words) && !says(evidence, reply)
}

// plain is the words of text in lower case, with no punctuation: "don't" becomes "don t".
func plain(text string) string { return strings.Join(terms.Words(text), " ") }
