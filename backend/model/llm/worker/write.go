package worker

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hybridgroup/yzma/pkg/llama"

	"storyshelf/backend/model/talk"
)

// write continues what has just been read, always with the likeliest token. Guesses
// from source are decoded along with each token, and kept for as long as they prove right.
func (m *Model) write(ctx context.Context, prompt talk.Prompt, source []Token, onText func(string)) (completion talk.Completion, err error) {
	var (
		written, guessed []Token
		pending          []byte
		output           = lastOutput
	)
	for len(written) < prompt.MaxTokens && !loops(written) {
		if last := len(written) - 1; len(guessed) > 0 && guessed[0] == written[last] {
			guessed, output = guessed[1:], output+1
			completion.GuessedTokens++
		} else if last >= 0 {
			// In the source the answer's first word has a space before it, and so other tokens.
			guessed, output = m.guesser.guess(source, m.Tokenize(" "+completion.Text), prompt.MaxTokens-len(written)), 0
			if err := m.decodeAt(ctx, count(m.cached)+last, append([]Token{written[last]}, guessed...)); err != nil {
				return completion, err
			}
		}
		next, err := m.forecast(output)
		if err != nil {
			return completion, err
		}
		if len(written) == 0 {
			for _, beginning := range prompt.Weigh {
				completion.Weights = append(completion.Weights, next.odds(m.Tokenize(beginning)[0]))
			}
		}
		token := next.likeliest()
		completion.Odds = append(completion.Odds, next.odds(token))
		if llama.VocabIsEOG(m.vocab, token) {
			return completion, nil
		}
		written = append(written, token)
		completion.OutputTokens++
		var text string
		if text, pending = wholeCharacters(append(pending, m.piece(token)...)); text != "" {
			completion.Text += text
			onText(text)
		}
	}
	completion.Truncated = true
	return completion, nil
}

// loops reports whether the last few tokens were written before. Once they
// have been, greedy decoding seldom finds its way out.
func loops(written []Token) bool {
	const run = 12 // longer than a name with its titles
	last := len(written) - run
	for start := range max(0, last) {
		if slices.Equal(written[start:start+run], written[last:]) {
			return true
		}
	}
	return false
}

// wholeCharacters holds back a last character that more bytes could complete.
func wholeCharacters(data []byte) (text string, pending []byte) {
	var whole strings.Builder
	for utf8.FullRune(data) {
		r, size := utf8.DecodeRune(data)
		whole.WriteRune(r)
		data = data[size:]
	}
	return whole.String(), data
}
