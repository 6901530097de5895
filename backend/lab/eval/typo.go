package eval

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
)

// typoLetters is the shortest word that gets a typo, if a title has one so long.
const typoLetters = 4

var letterRun = regexp.MustCompile(`\pL+`)

// mistype drops, doubles, swaps or replaces one letter. A title with none is left as it is.
func mistype(title string, dice *rand.Rand) string {
	letters := func(at []int) int { return utf8.RuneCountInString(title[at[0]:at[1]]) }
	words := letterRun.FindAllStringIndex(title, -1)
	if len(words) == 0 {
		return title
	}
	longest := slices.MaxFunc(words, func(a, b []int) int { return letters(a) - letters(b) })
	words = slices.DeleteFunc(words, func(at []int) bool { return letters(at) < min(typoLetters, letters(longest)) })
	at := words[dice.IntN(len(words))]
	right := title[at[0]:at[1]]
	for {
		if wrong := slip([]rune(right), dice); wrong != "" && !strings.EqualFold(wrong, right) {
			return title[:at[0]] + wrong + title[at[1]:]
		}
	}
}

// slip may change nothing, as when it swaps a double letter.
func slip(word []rune, dice *rand.Rand) string {
	capital := unicode.IsUpper(word[0])
	word[0] = unicode.ToLower(word[0])
	i := dice.IntN(len(word))
	switch dice.IntN(4) {
	case 0:
		word = slices.Delete(word, i, i+1)
	case 1:
		word = slices.Insert(word, i, word[i])
	case 2:
		next := min(i+1, len(word)-1)
		word[i], word[next] = word[next], word[i]
	default:
		word[i] = 'a' + dice.Int32N(26)
	}
	if capital && len(word) > 0 {
		word[0] = unicode.ToUpper(word[0])
	}
	return string(word)
}

// nameIn works a title into a question, as a reader might.
func nameIn(question, title string, dice *rand.Rand) string {
	if dice.IntN(2) == 0 {
		title = strings.ToLower(title)
	}
	question = strings.TrimSpace(question)
	switch dice.IntN(4) {
	case 0:
		return fmt.Sprintf("In %s, %s", title, midSentence(question))
	case 1:
		return fmt.Sprintf("In the story %s, %s", title, midSentence(question))
	case 2:
		return fmt.Sprintf("%s in %s?", strings.TrimRight(question, "?. "), title)
	}
	return fmt.Sprintf("%s: %s", title, question)
}

// midSentence lowers a first word such as "Why", but not a name.
func midSentence(question string) string {
	first, _, _ := strings.Cut(question, " ")
	if len(terms.ContentWords(first)) > 0 {
		return question
	}
	return strings.ToLower(first) + question[len(first):]
}
