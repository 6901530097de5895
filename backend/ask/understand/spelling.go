package understand

import (
	"strings"
	"unicode/utf8"
)

var (
	shorthand = map[string]string{
		"u": "you", "ur": "your", "r": "are", "pls": "please", "plz": "please", "wat": "what", "wht": "what", "wats": "whats",
		"wich": "which", "whch": "which", "hw": "how", "mny": "many", "abt": "about", "teh": "the", "thx": "thanks", "ty": "thanks",
		"thanx": "thanks", "thankyou": "thanks", "okay": "ok", "summarize": "summarise", "catalog": "catalogue", "genere": "genre",
		"storys": "stories", "storie": "story", "happend": "happened", "chars": "characters", "ch": "chapter", "chap": "chapter",
		"chpt": "chapter", "chs": "chapters", "versus": "vs", "wordcount": "words", "everytime": "whenever", "gimme": "show",
	}
	// Any one slip is forgiven in a long cue word, but in a short one only two letters swapped.
	longCues = strings.Fields(`summarise summarize summary synopsis overview characters character chapter chapters stories compare
		comparison difference differences similar similarities mentioned mentions mention everywhere occurrences references
		appearances passages happens happened author authors library longest shortest average elaborate conflict contents fantasy mystery horror`)
	shortCues = strings.Fields("what many story about which genre genres words list tell more theme moral plot wrote help hello thanks every show length ending recap")
	// lookalikes are real words that are one slip from a cue word.
	lookalikes = setOf(`stores storks storms tories storied stones compared compares passage massages happen conflicts content contests
		contends reference appearance occurrence longed longer shorter shortens elaborated chatter chatters chanter mastery contents
		comparisons summarised summarized summarises summarizes summaries mentioning preferences similarly silt tiles`)
)

// respell returns the cue word that a word is a slip or a shorthand for, or else the word.
func respell(word string) string {
	if meant, known := shorthand[word]; known {
		return meant
	}
	if lookalikes[word] || len(word) < 4 {
		return word
	}
	meant, fewest := word, 3
	for _, cue := range longCues {
		allowed := 1
		if strings.HasPrefix(cue, "summari") && strings.HasPrefix(word, "sum") && len(word) > 7 {
			allowed = 2
		}
		if n := slips(word, cue, allowed); n <= allowed && n < fewest && word[0] == cue[0] {
			meant, fewest = cue, n
		}
	}
	for _, cue := range shortCues {
		if len(word) == len(cue) && lettersIn(word) == lettersIn(cue) && slips(word, cue, 1) == 1 {
			return cue
		}
	}
	return strings.Replace(meant, "summarize", "summarise", 1)
}

// slips counts the letters that must be added, dropped, changed or swapped to turn
// a into b. It gives up beyond limit, and returns limit+1.
func slips(a, b string, limit int) int {
	for a != "" && b != "" {
		x, size := utf8.DecodeRuneInString(a)
		if y, _ := utf8.DecodeRuneInString(b); x != y {
			break
		}
		a, b = a[size:], b[size:]
	}
	if a == "" || b == "" {
		return min(utf8.RuneCountInString(a+b), limit+1)
	}
	if limit == 0 {
		return 1
	}
	x, restA := firstLetter(a)
	y, restB := firstLetter(b)
	fewest := min(slips(restA, b, limit-1), slips(a, restB, limit-1), slips(restA, restB, limit-1))
	if strings.HasPrefix(restA, y) && strings.HasPrefix(restB, x) {
		fewest = min(fewest, slips(restA[len(y):], restB[len(x):], limit-1))
	}
	return fewest + 1
}

func firstLetter(text string) (letter, rest string) {
	_, size := utf8.DecodeRuneInString(text)
	return text[:size], text[size:]
}

// lettersIn has a bit for each letter in text. One slip changes at most two of them.
func lettersIn(text string) (set uint64) {
	for _, r := range text {
		set |= 1 << (r % 64)
	}
	return set
}

// slipsAllowed is how mistyped a name may be and still be known.
func slipsAllowed(name string) int {
	switch letters := utf8.RuneCountInString(name); {
	case letters < 4:
		return 0
	case letters < 12:
		return 1
	}
	return 2
}
