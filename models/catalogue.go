package models

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"storyshelf/backend/story"
)

//go:embed catalogue.json
var catalogueJSON []byte

type catalogue struct {
	Chat     []chatFamily `json:"chat"`
	Encoders []Model      `json:"encoders"`
}

// chatFamily is a chat model before a precision is chosen.
type chatFamily struct {
	Model
	GGUF map[int]File `json:"gguf"` // the publisher's ready-made files, by bits
}

// All returns every chat model at both precisions, and then the encoders.
func All() []Model {
	var listed catalogue
	if err := json.Unmarshal(catalogueJSON, &listed); err != nil {
		panic(fmt.Errorf("the embedded catalogue.json is malformed: %w", err))
	}
	var all []Model
	for _, family := range listed.Chat {
		all = append(all, family.at(8), family.at(4))
	}
	return append(all, listed.Encoders...)
}

// Find returns the model with the given id, in any letter case. A chat model
// named without a precision is INT8.
func Find(id string) (Model, error) {
	wanted := strings.ToLower(id)
	var choices []string
	for _, m := range All() {
		if m.ID == wanted || m.ID == wanted+":int8" {
			return m, nil
		}
		if family, ok := strings.CutSuffix(m.ID, ":int8"); ok {
			choices = append(choices, family)
		}
	}
	return Model{}, story.Errorf(story.CodeUnknown,
		"There is no model called %q; choose one of %s, followed by :int8 or :int4.",
		id, strings.Join(choices, ", "))
}

func (f chatFamily) at(bits int) Model {
	m := f.Model
	m.ID = fmt.Sprintf("%s:int%d", f.ID, bits)
	m.Name = fmt.Sprintf("%s INT%d", f.Name, bits)
	m.Bits = bits
	if file, ok := f.GGUF[bits]; ok {
		m.Files, m.ReadyMade = []File{file}, true
	}
	return m
}
