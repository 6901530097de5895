package worker

// guess returns the few tokens that follow in source where the longest ending of written
// stands, or the last such place. Answers mostly quote the passages, and checking several
// tokens at once costs less than writing them. A wrong guess is not free, and a short
// match is often wrong, so it guesses one token fewer than have matched.
func guess(source, written []Token, most int) []Token {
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
	return source[next:min(len(source), next+min(most, max(0, longest-1)))]
}
