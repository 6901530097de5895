package gguf

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/model/checkpoint"
)

// llama.cpp's token types.
const (
	tokenNormal  = 1
	tokenControl = 3
	tokenUnused  = 5
)

// pipeline is the part of tokenizer.json that surrounds the vocabulary.
type pipeline struct {
	Normalizer    stage `json:"normalizer"`
	PreTokenizer  stage `json:"pre_tokenizer"`
	PostProcessor stage `json:"post_processor"`
	Model         struct {
		Type         string `json:"type"`
		ByteFallback bool   `json:"byte_fallback"`
		IgnoreMerges bool   `json:"ignore_merges"`
	} `json:"model"`
}

// vocabulary is the rest, which has this form only for BPE.
type vocabulary struct {
	Added []struct {
		ID      int    `json:"id"`
		Content string `json:"content"`
	} `json:"added_tokens"`
	Model struct {
		IDs    map[string]int `json:"vocab"`
		Merges []merge        `json:"merges"`
	} `json:"model"`
}

// merge is two tokens with a space between. Newer files write it as a pair.
type merge string

func (m *merge) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(m))
	}
	var pair []string
	err := json.Unmarshal(data, &pair)
	*m = merge(strings.Join(pair, " "))
	return err
}

func tokenizerMetadata(source *checkpoint.Checkpoint, c config) ([]entry, error) {
	var p pipeline
	if err := source.ReadJSON("tokenizer.json", &p); err != nil {
		return nil, err
	}
	preTokenizer, err := p.preTokenizerName()
	if err != nil {
		return nil, err
	}
	var v vocabulary
	if err := source.ReadJSON("tokenizer.json", &v); err != nil {
		return nil, err
	}
	tokens, types, err := v.list(c.Vocabulary)
	if err != nil {
		return nil, err
	}
	chat, err := chatMetadata(source, tokens, p.PostProcessor)
	if err != nil {
		return nil, err
	}
	return append(chat,
		text("tokenizer.ggml.model", "gpt2"),
		text("tokenizer.ggml.pre", preTokenizer),
		texts("tokenizer.ggml.tokens", tokens),
		integers("tokenizer.ggml.token_type", types),
		texts("tokenizer.ggml.merges", v.Model.Merges),
	), nil
}

// list returns a token for each row of the embeddings, which may be padded
// beyond the tokenizer's last id.
func (v vocabulary) list(rows int) (tokens []string, types []int32, err error) {
	tokens, types = make([]string, rows), slices.Repeat([]int32{tokenUnused}, rows)
	for id := range tokens {
		tokens[id] = fmt.Sprintf("[PAD%d]", id)
	}
	place := func(id int, token string, tokenType int32) {
		if id < 0 || id >= rows {
			err = unsupported("more tokens than its %d embeddings", rows)
			return
		}
		tokens[id], types[id] = token, tokenType
	}
	for token, id := range v.Model.IDs {
		place(id, token, tokenNormal)
	}
	// llama.cpp finds "user-defined" tokens even in plain text, so those that
	// are not marked special become control tokens too.
	for _, added := range v.Added {
		place(added.ID, added.Content, tokenControl)
	}
	return tokens, types, err
}
