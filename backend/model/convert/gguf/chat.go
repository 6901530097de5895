package gguf

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"storyshelf/backend/model/checkpoint"
)

// chatSettings is the part of tokenizer_config.json that frames a conversation.
type chatSettings struct {
	Start    tokenText    `json:"bos_token"`
	End      tokenText    `json:"eos_token"`
	Template chatTemplate `json:"chat_template"`
}

func chatMetadata(source *checkpoint.Checkpoint, tokens []string, postProcessor stage) ([]entry, error) {
	var settings chatSettings
	if err := source.ReadJSON("tokenizer_config.json", &settings); err != nil {
		return nil, err
	}
	templateFile, err := source.ReadFile("chat_template.jinja")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	template := cmp.Or(string(templateFile), string(settings.Template))
	if template == "" {
		return nil, unsupported("no chat template")
	}

	// With no start token llama.cpp would take id 11, a comma in Qwen2, for one.
	first, last := postProcessor.wrapping()
	start := slices.Index(tokens, cmp.Or(first, string(settings.Start), string(settings.End)))
	end := slices.Index(tokens, string(settings.End))
	if start < 0 || end < 0 {
		return nil, unsupported("a start or end token that is not in its vocabulary")
	}
	return []entry{
		text("tokenizer.chat_template", template),
		integer("tokenizer.ggml.bos_token_id", start),
		integer("tokenizer.ggml.eos_token_id", end),
		flag("tokenizer.ggml.add_bos_token", first != ""),
		flag("tokenizer.ggml.add_eos_token", last != ""),
	}, nil
}

// tokenText is written as a string, or as an object with content.
type tokenText string

func (t *tokenText) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return json.Unmarshal(data, (*string)(t))
	}
	var token struct{ Content string }
	err := json.Unmarshal(data, &token)
	*t = tokenText(token.Content)
	return err
}

// chatTemplate is written as a string, or as a list of named templates.
type chatTemplate string

func (t *chatTemplate) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, (*string)(t))
	}
	var templates []struct{ Name, Template string }
	err := json.Unmarshal(data, &templates)
	for _, named := range templates {
		if named.Name == "default" {
			*t = chatTemplate(named.Template)
		}
	}
	return err
}
