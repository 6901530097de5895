package answer

import "regexp"

// length is how long an answer is asked to be, and allowed to be.
type length struct {
	cue       string
	maxTokens int
}

func phrase() length    { return length{"Short answer", 64} }
func sentences() length { return length{"Answer in sentences", 96} }

// wantsSentences matches the plain words of a question that asks for a reason or a picture.
var wantsSentences = regexp.MustCompile(`\b(why|how come|for what (reason|purpose))\b|` +
	`^((please|can you|could you) )*(describe|explain|compare|tell (me|us) (more )?about)\b|\bwhat ((is|was|are|were|s) .+|.+ look) like$`)

func lengthFor(question string) length {
	if wantsSentences.MatchString(plain(question)) {
		return sentences()
	}
	return phrase()
}
