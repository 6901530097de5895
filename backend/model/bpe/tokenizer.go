// Package bpe is RoBERTa's tokenizer: byte-level byte-pair encoding, with the
// bytes of the text that each token stands for.
package bpe

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// Token is an entry of the vocabulary. Its span takes in the space before a
// word, and may hold only part of a character.
type Token struct {
	ID uint32
	story.Span
}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	// Open and Close are the control tokens <s> and </s>.
	Open, Close uint32

	bytes  [256]uint32
	merges map[[2]uint32]merge
}

// merge makes one token of two. The lowest rank goes first.
type merge struct{ rank, id uint32 }

// Parse reads the contents of a tokenizer.json.
func Parse(data []byte) (*Tokenizer, error) {
	var file struct {
		Model struct {
			Vocabulary map[string]uint32 `json:"vocab"`
			Merges     []string          `json:"merges"`
		} `json:"model"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("parse the tokenizer: %w", err)
	}
	var err error
	id := func(text string) uint32 {
		id, ok := file.Model.Vocabulary[text]
		if !ok && err == nil {
			err = story.Errorf(story.CodeInvalid, "The model's vocabulary lacks the token %q; download the model again.", text)
		}
		return id
	}
	t := &Tokenizer{Open: id("<s>"), Close: id("</s>"), merges: make(map[[2]uint32]merge, len(file.Model.Merges))}
	for b, letter := range alphabet() {
		t.bytes[b] = id(string(letter))
	}
	for rank, pair := range file.Model.Merges {
		left, right, _ := strings.Cut(pair, " ")
		t.merges[[2]uint32{id(left), id(right)}] = merge{uint32(rank), id(left + right)}
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// alphabet is how the vocabulary spells each byte: as itself if that is visible in Latin-1.
func alphabet() (letters [256]rune) {
	spare := rune(len(letters))
	for b := range letters {
		if letters[b] = rune(b); b <= ' ' || 0x7f <= b && b <= 0xa0 || b == 0xad {
			letters[b] = spare
			spare++
		}
	}
	return letters
}

// Encode returns the tokens of text, which cover all of it. It adds no control
// tokens and finds none: a "</s>" in the text is punctuation and a letter.
func (t *Tokenizer) Encode(text string) []Token {
	var tokens, word []Token
	for at := 0; at < len(text); {
		word = word[:0]
		for end := at + wordLength(text[at:]); at < end; at++ {
			word = append(word, Token{t.bytes[text[at]], story.Span{Start: at, End: at + 1}})
		}
		// Merging is quadratic, and no real word is this long.
		for part := range slices.Chunk(word, 1024) {
			tokens = append(tokens, t.merged(part)...)
		}
	}
	return tokens
}

func (t *Tokenizer) merged(word []Token) []Token {
	for {
		at, best := 0, merge{}
		for i := 1; i < len(word); i++ {
			if m, ok := t.merges[[2]uint32{word[i-1].ID, word[i].ID}]; ok && (at == 0 || m.rank < best.rank) {
				at, best = i, m
			}
		}
		if at == 0 {
			return word
		}
		word[at-1].ID, word[at-1].End = best.id, word[at].End
		word = slices.Delete(word, at, at+1)
	}
}
