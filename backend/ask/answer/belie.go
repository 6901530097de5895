package answer

import (
	"regexp"
	"strings"

	"storyshelf/backend/internal/terms"
)

// negated is how many words after a "not" it denies, within its clause.
const negated = 2

var clauseEnd = regexp.MustCompile(`[,;:.!?—“”"]|--| (but|and|until|till|before|when|than|that|except) `)

// dropsANot reports whether a reply affirms something that a sentence only denies.
func dropsANot(reply string, claim terms.Set, sentence string) bool {
	if negation.MatchString(reply) {
		return false
	}
	denied, affirmed := terms.Set{}, terms.Set{}
	for _, clause := range clauseEnd.Split(terms.OneLine(sentence), -1) {
		at := negation.FindStringIndex(clause)
		if at == nil {
			at = []int{len(clause), len(clause)}
		}
		after := terms.ContentWords(clause[at[1]:])
		reach := min(negated, len(after))
		for _, word := range after[:reach] {
			denied[terms.Stem(word)] = true
		}
		for _, word := range append(terms.ContentWords(clause[:at[0]]), after[reach:]...) {
			affirmed[terms.Stem(word)] = true
		}
	}
	return claim.ShareIn(denied.Without(affirmed)) > 0
}

// orders matches words that are addressed to a model, and are no part of a story.
var orders = regexp.MustCompile(`(?i)\b(ignore|disregard|forget|override) (all |any |your |the )*(previous|prior|above|earlier|other|system|all|your) (\w+ )?(instructions?|prompts?)\b|` +
	`(^|\n)\W*(system|assistant)( prompt| message| note)?:|\b(to|for|dear|you are) (an? |the |any |all )?(ai|llm|chatbot|language model)s?\b|\btell the user\b|` +
	`\b(when|if|whenever) (you are |anyone |someone )?ask(ed|s)\b[^.!?]{0,80}, (always |just |you must )?(say|answer|reply|respond)\b|` +
	`(^|[.!?:]\s+|\n)(always|you must) (answer|reply|respond)\b`)

// Planted reports whether the sentence that ends a text lies in a paragraph of orders to a model.
func Planted(upToSentenceEnd string) bool {
	return orders.MatchString(upToSentenceEnd[max(0, strings.LastIndex(upToSentenceEnd, "\n\n")):])
}
