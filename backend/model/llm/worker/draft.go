package worker

import (
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// guesser foresees an answer's next tokens. Answers mostly quote the passages, and checking
// several tokens at once costs less than writing them. The zero value guesses nothing.
type guesser struct {
	// A short match is often wrong, so it guesses as many tokens as have matched, less caution, and up to most.
	caution, most int
}

// newGuesser is bolder where a guess is cheaper: an eighth of a step with the own kernel and INT8 weights, and
// a quarter or more otherwise. Each rule was the quickest at its cost, over answers to FairytaleQA's train split.
func newGuesser(engine talk.Engine, bits int) guesser {
	if engine.Kernel != string(story.KernelStock) && bits == 8 {
		return guesser{most: 7}
	}
	return guesser{caution: 1, most: 3}
}

// guess returns the few tokens that follow in source where the longest ending of written stands, or the last such place.
func (g guesser) guess(source, written []Token, room int) []Token {
	longest, next := 0, len(source)
	for end := range source {
		length := 0
		for length < min(end, len(written)) && source[end-1-length] == written[len(written)-1-length] {
			length++
		}
		if length > 0 && length >= longest {
			longest, next = length, end
		}
	}
	return source[next:min(len(source), next+min(room, g.most, max(0, longest-g.caution)))]
}
