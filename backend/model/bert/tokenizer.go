package bert

import (
	"encoding/json"
	"fmt"
	"iter"
	"unicode/utf8"

	"storyshelf/backend/story"
)

// The control tokens that frame a model's input: CLS first, and SEP after each text.
const (
	CLS = "[CLS]"
	SEP = "[SEP]"
)

// Token is an entry of the vocabulary.
type Token struct {
	ID   uint32
	Text string
}

// Tokenizer splits text into WordPiece tokens. It is safe for concurrent use.
type Tokenizer struct {
	normalizer   normalizer
	vocabulary   map[string]Token
	unknown      Token
	continuation string // marks a piece that does not start its word
	maxWordRunes int
}

// ParseTokenizer reads the contents of TokenizerFile.
func ParseTokenizer(data []byte) (*Tokenizer, error) {
	var file struct {
		Normalizer normalizer `json:"normalizer"`
		Model      struct {
			Vocabulary   map[string]uint32 `json:"vocab"`
			Unknown      string            `json:"unk_token"`
			Continuation string            `json:"continuing_subword_prefix"`
			MaxWordRunes int               `json:"max_input_chars_per_word"`
		} `json:"model"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("parse %s: %w", TokenizerFile, err)
	}
	if file.Normalizer.Type != "BertNormalizer" {
		return nil, unsupported("text normaliser", file.Normalizer.Type)
	}
	vocabulary := make(map[string]Token, len(file.Model.Vocabulary))
	for text, id := range file.Model.Vocabulary {
		vocabulary[text] = Token{ID: id, Text: text}
	}
	for _, text := range []string{CLS, SEP, file.Model.Unknown} {
		if _, ok := vocabulary[text]; !ok {
			return nil, story.Errorf(story.CodeInvalid, "The model's vocabulary lacks the token %q; choose a plain BERT model such as e5-small-v2.", text)
		}
	}
	return &Tokenizer{
		normalizer:   file.Normalizer,
		vocabulary:   vocabulary,
		unknown:      vocabulary[file.Model.Unknown],
		continuation: file.Model.Continuation,
		maxWordRunes: file.Model.MaxWordRunes,
	}, nil
}

// Control returns the token CLS or SEP.
func (t *Tokenizer) Control(name string) Token { return t.vocabulary[name] }

// Encode returns the tokens of text. It adds no control tokens and finds none:
// a "[SEP]" in the text is two brackets and a word.
func (t *Tokenizer) Encode(text string) []Token {
	var tokens []Token
	for _, pieces := range t.words(text) {
		tokens = append(tokens, pieces...)
	}
	return tokens
}

// Cut returns as many whole words from the start of text as fit in limit
// tokens, and the number of tokens they take.
func (t *Tokenizer) Cut(text string, limit int) (string, int) {
	count := 0
	for start, pieces := range t.words(text) {
		if count+len(pieces) > limit {
			return text[:start], count
		}
		count += len(pieces)
	}
	return text, count
}

// words yields each word's offset in text and its tokens, in a slice that the
// next word overwrites.
func (t *Tokenizer) words(text string) iter.Seq2[int, []Token] {
	return func(yield func(int, []Token) bool) {
		var pieces []Token
		for start, word := range t.normalizer.words(text) {
			pieces = t.appendPieces(pieces[:0], word)
			if !yield(start, pieces) {
				return
			}
		}
	}
}

// appendPieces takes the longest piece that fits, again and again. A word with
// any part outside the vocabulary is unknown as a whole.
func (t *Tokenizer) appendPieces(tokens []Token, word []byte) []Token {
	if utf8.RuneCount(word) > t.maxWordRunes {
		return append(tokens, t.unknown)
	}
	before := len(tokens)
	key := make([]byte, 0, 64)
	for mark := ""; len(word) > 0; mark = t.continuation {
		key = append(append(key[:0], mark...), word...)
		piece, ok := t.vocabulary[string(key)]
		for !ok {
			if key = key[:len(key)-1]; len(key) == len(mark) {
				return append(tokens[:before], t.unknown)
			}
			piece, ok = t.vocabulary[string(key)]
		}
		tokens = append(tokens, piece)
		word = word[len(key)-len(mark):]
	}
	return tokens
}
