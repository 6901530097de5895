package structure

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
)

// The levels of the headings that only their words give away.
const (
	partLevel    = 1 // a prologue too, which stands outside the chapters
	chapterLevel = 2
)

const (
	ordinal = `(?:first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf|[a-z]+teen)th|last)`
	number  = `(?:\d+|[ivxlc]+|(?:the )?` + ordinal + `|` +
		`(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty[- ])?(?:one|two|three|four|five|six|seven|eight|nine)|` +
		`ten|eleven|twelve|[a-z]+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)`
	// LongestHeading is in bytes.
	LongestHeading = 250
)

var (
	// namedHeading matches "Chapter 3", "PART TWO: Home", "Epilogue" and the like.
	namedHeading = regexp.MustCompile(`^(?:(?i:(chapter|part|book|volume|stave)\s+` + number + `)` +
		`(?:[.:]?\n.{1,80}|\s*[.:—–-].{0,80}| \p{Lu}.{0,78}[^.,])?|` +
		`(?i:(?:` + ordinal + ` )?(?:prologue|epilogue|interlude|preface|foreword|afterword))(?:\.|(?:\n|\s*[:—–]| -).{1,80})?)$`)
	bareHeading = regexp.MustCompile(`^(?i:(?:(?:chapter|stave)\s+)?` + number + `)[.:]?$`)
)

// UnstyledLevel returns the level of a heading that only its words give away, or 0.
func UnstyledLevel(text string) int {
	if len(text) > LongestHeading {
		return 0
	}
	switch match := namedHeading.FindStringSubmatch(text); {
	case match == nil:
		return 0
	case strings.EqualFold(match[1], "chapter"), strings.EqualFold(match[1], "stave"):
		return chapterLevel
	default:
		return partLevel
	}
}

// isNumbered is true of a heading that gives a place in the book, as "II" and "Prologue" do.
func (b Block) isNumbered() bool {
	return b.Level > 0 && (UnstyledLevel(b.Text) > 0 || bareHeading.MatchString(b.Text))
}

var (
	numberedSentence = regexp.MustCompile(`^\pL+ (?i:` + number + `)\b.* \p{Ll}+[.!?…]+["'”’]?$`)
	lowerCaseNumber  = regexp.MustCompile(`^\pL+ \p{Ll}`)
)

// demoteSentences makes prose again of "Chapter eleven. That was what he called it.",
// in the middle of a story in which no other heading is written that way.
func demoteSentences(blocks []Block) {
	type form struct {
		level int
		lower bool
	}
	forms := map[form][]int{}
	for i, b := range blocks {
		if b.Level > 0 {
			key := form{UnstyledLevel(b.Text), lowerCaseNumber.MatchString(b.Text)}
			forms[key] = append(forms[key], i)
		}
	}
	for key, found := range forms {
		at := found[0]
		if len(found) == 1 && blocks[at].Level == key.level && numberedSentence.MatchString(blocks[at].Text) && slices.ContainsFunc(blocks[:at], Block.IsStory) {
			blocks[at].Level = 0
		}
	}
}

// isProse is false of a heading, and of a line in capitals that stands for one.
func (b Block) isProse() bool {
	return b.Level == 0 && (strings.ContainsFunc(b.Text, unicode.IsLower) || !strings.ContainsFunc(b.Text, unicode.IsUpper))
}

// IsStory is true of prose that is too long to be a line of a title page or of contents.
func (b Block) IsStory() bool {
	const longestSentence, longestLine = 12, 30 // words
	for line := range strings.SplitSeq(b.Text, "\n") {
		if words := terms.Count(line); words > longestLine || words > longestSentence && EndsSentence(line) {
			return b.isProse()
		}
	}
	return false
}
