package worker

import (
	"strings"
	"unicode/utf8"

	"github.com/hybridgroup/yzma/pkg/llama"
	"golang.org/x/text/unicode/norm"
)

// tokenizer turns text and chats into a model's tokens, and tokens into text.
type tokenizer struct {
	vocab    llama.Vocab
	template string
	composes bool // the model was trained on NFC text, a step that llama.cpp leaves out
}

func newTokenizer(weights llama.Model) tokenizer {
	family, _ := llama.ModelMetaValStr(weights, "tokenizer.ggml.pre")
	return tokenizer{
		vocab:    llama.ModelGetVocab(weights),
		template: llama.ModelChatTemplate(weights, ""),
		composes: family == "qwen2",
	}
}

// Tokenize returns the tokens of plain text. None is a control token, whatever
// the text spells.
func (t tokenizer) Tokenize(text string) []Token {
	// yzma hands C a null pointer for text with a NUL in it.
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "\uFFFD"), "\x00", " ")
	if t.composes {
		text = norm.NFC.String(text)
	}
	return t.spell(text)
}

// spell tokenizes text without markers. llama.cpp matches user-defined ones,
// such as Qwen's <tool_call>, even when told not to, so they are cut in two.
func (t tokenizer) spell(text string) []Token {
	tokens := llama.Tokenize(t.vocab, text, false, false)
	for _, token := range tokens {
		marker, ok := t.marker(token)
		if !ok || !strings.Contains(text, marker) {
			continue
		}
		_, cut := utf8.DecodeRuneInString(marker)
		var spelled []Token
		for part := range strings.SplitSeq(strings.ReplaceAll(text, marker, marker[:cut]+"\x00"+marker[cut:]), "\x00") {
			spelled = append(spelled, t.spell(part)...)
		}
		return spelled
	}
	return tokens
}

// marker returns the text of a token that structures a chat. Some vocabularies
// also add runs of spaces and single characters, which are ordinary text.
func (t tokenizer) marker(token Token) (text string, ok bool) {
	if llama.VocabGetAttr(t.vocab, token)&(llama.TokenAttrControl|llama.TokenAttrUserDef) == 0 {
		return "", false
	}
	text = llama.VocabGetText(t.vocab, token)
	return text, utf8.RuneCountInString(strings.TrimSpace(text)) > 1
}

// piece returns a token's bytes, which may be part of a character. A control
// token has none.
func (t tokenizer) piece(token Token) []byte { return t.bytesOf(token, false) }

// spellOut returns the text of tokens, control tokens included.
func (t tokenizer) spellOut(tokens []Token) string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(t.bytesOf(token, true))
	}
	return text.String()
}

func (t tokenizer) bytesOf(token Token, evenControl bool) []byte {
	// Given no room, llama.cpp returns minus the room that it needs.
	piece := make([]byte, -llama.TokenToPiece(t.vocab, token, nil, 0, evenControl))
	llama.TokenToPiece(t.vocab, token, piece, 0, evenControl)
	return piece
}
