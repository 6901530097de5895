// Package tokenizers replaces github.com/daulet/tokenizers, which hugot links
// and which needs a Rust toolchain. It has the API that hugot compiles against
// and reads BERT vocabularies only.
package tokenizers

import (
	"slices"
	"strings"

	"storyshelf/backend/model/bert"
)

// Tokenizer is a WordPiece tokenizer.
type Tokenizer struct {
	pieces *bert.Tokenizer
}

// Encoding has one entry for each token in every slice but the last two, which
// only hugot's token classification reads and which stay empty.
type Encoding struct {
	IDs               []uint32
	Tokens            []string
	TypeIDs           []uint32
	AttentionMask     []uint32
	SpecialTokensMask []uint32
	Offsets           []Offset
}

// Offset is a token's range in the text.
type Offset [2]uint

// FromBytes reads the contents of a tokenizer.json.
func FromBytes(data []byte) (*Tokenizer, error) {
	pieces, err := bert.ParseTokenizer(data)
	if err != nil {
		return nil, err
	}
	return &Tokenizer{pieces: pieces}, nil
}

// EncodeWithOptions reads "[SEP]" as a control token, because that is how
// hugot joins a pair of texts. Everything else is plain text.
func (t *Tokenizer) EncodeWithOptions(text string, addSpecialTokens bool, _ ...EncodeOption) Encoding {
	tokens := []bert.Token{t.pieces.Control(bert.CLS)}
	for part := range strings.SplitSeq(text, bert.SEP) {
		tokens = append(tokens, t.pieces.Encode(part)...)
		tokens = append(tokens, t.pieces.Control(bert.SEP))
	}
	if !addSpecialTokens {
		tokens = tokens[1 : len(tokens)-1]
	}
	encoding := Encoding{
		TypeIDs:       make([]uint32, len(tokens)), // hugot marks the second text itself
		AttentionMask: slices.Repeat([]uint32{1}, len(tokens)),
	}
	for _, token := range tokens {
		encoding.IDs = append(encoding.IDs, token.ID)
		encoding.Tokens = append(encoding.Tokens, token.Text)
	}
	return encoding
}

// Decode is linked by hugot, but no encoder pipeline calls it.
func (*Tokenizer) Decode([]uint32, bool) string {
	panic("tokenizers: decoding is not supported")
}

// Close has nothing to free.
func (*Tokenizer) Close() error { return nil }

// EncodeOption asks the original for a part of an Encoding. Here the parts do
// not depend on it.
type EncodeOption struct{}

// The options that hugot passes.
func WithReturnTokens() EncodeOption            { return EncodeOption{} }
func WithReturnTypeIDs() EncodeOption           { return EncodeOption{} }
func WithReturnAttentionMask() EncodeOption     { return EncodeOption{} }
func WithReturnSpecialTokensMask() EncodeOption { return EncodeOption{} }
func WithReturnOffsets() EncodeOption           { return EncodeOption{} }
