package understand

import (
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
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
		if n := terms.Slips(word, cue, allowed); n <= allowed && n < fewest && word[0] == cue[0] {
			meant, fewest = cue, n
		}
	}
	for _, cue := range shortCues {
		if len(word) == len(cue) && lettersIn(word) == lettersIn(cue) && terms.Slips(word, cue, 1) == 1 {
			return cue
		}
	}
	return strings.Replace(meant, "summarize", "summarise", 1)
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
