// Package unigram splits text into the tokens of a SentencePiece vocabulary, as DeBERTa reads it.
package unigram

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// wordStart stands for the space before a word.
const wordStart = "▁"

type piece struct {
	id      int64
	logOdds float64
}

// Tokenizer is safe for concurrent use.
type Tokenizer struct {
	// Open and Close frame a model's input: Open first, and Close after each text.
	Open, Close int64

	pieces  map[string]piece
	unknown piece
	longest int // bytes
}

// Parse reads the contents of a tokenizer.json.
func Parse(data []byte) (*Tokenizer, error) {
	var file struct {
		Controls []struct{ Content string } `json:"added_tokens"`
		Model    struct {
			Unknown    int64    `json:"unk_id"`
			Vocabulary [][2]any `json:"vocab"`
		} `json:"model"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, fmt.Errorf("parse the vocabulary: %w", err)
	}
	const unknownPenalty = 10 // SentencePiece's, below the rarest piece
	t := &Tokenizer{pieces: make(map[string]piece, len(file.Model.Vocabulary)), unknown: piece{id: file.Model.Unknown}}
	for id, entry := range file.Model.Vocabulary {
		text, _ := entry[0].(string)
		logOdds, _ := entry[1].(float64)
		t.pieces[text] = piece{int64(id), logOdds}
		t.longest, t.unknown.logOdds = max(t.longest, len(text)), min(t.unknown.logOdds, logOdds-unknownPenalty)
	}
	if t.Open, t.Close = t.pieces["[CLS]"].id, t.pieces["[SEP]"].id; t.Open == t.Close {
		return nil, errors.New("the vocabulary lacks [CLS] and [SEP]")
	}
	for _, control := range file.Controls {
		delete(t.pieces, control.Content)
	}
	return t, nil
}

// Encode returns the ids of a text's tokens. It adds no control tokens and finds
// none: a "[SEP]" in the text is two brackets and a word.
func (t *Tokenizer) Encode(text string) (ids []int64) {
	for word := range strings.FieldsSeq(norm.NFKC.String(text)) {
		ids = append(ids, t.likeliest(wordStart+word)...)
	}
	return ids
}

// likeliest returns the pieces of a word whose odds multiply to the most.
func (t *Tokenizer) likeliest(word string) (ids []int64) {
	type ending struct {
		piece // with the odds of all the word up to here
		start int
	}
	best := slices.Repeat([]ending{{piece: piece{logOdds: math.Inf(-1)}}}, len(word)+1)
	best[0].logOdds = 0
	for start := range word {
		offer := func(end int, p piece) {
			if p.logOdds += best[start].logOdds; p.logOdds > best[end].logOdds {
				best[end] = ending{p, start}
			}
		}
		_, size := utf8.DecodeRuneInString(word[start:])
		offer(start+size, t.unknown)
		for end := start + size; end <= min(len(word), start+t.longest); end++ {
			if p, known := t.pieces[word[start:end]]; known {
				offer(end, p)
			}
		}
	}
	for end := len(word); end > 0; end = best[end].start {
		ids = append(ids, best[end].id)
	}
	slices.Reverse(ids)
	return slices.CompactFunc(ids, func(a, b int64) bool { return a == t.unknown.id && b == t.unknown.id })
}
