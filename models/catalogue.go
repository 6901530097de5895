package models

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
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

// Find returns the catalogue's model with the given id, as FindIn does.
func Find(id string) (Model, error) { return FindIn(All(), id) }

// FindIn returns the model with the given id, in any letter case. A chat model
// named without a precision is INT8, if there is such a one.
func FindIn(all []Model, id string) (Model, error) {
	wanted := strings.ToLower(id)
	for _, suffix := range []string{"", ":int8", ":int4", ":f16"} {
		if at := slices.IndexFunc(all, func(m Model) bool { return m.ID == wanted+suffix }); at >= 0 {
			return all[at], nil
		}
	}
	var choices []string
	for _, m := range all {
		if m.IsChat() {
			choices = append(choices, m.Family())
		}
	}
	return Model{}, story.Errorf(story.CodeUnknown,
		"There is no model called %q; choose one of %s, followed by :int8 or :int4.",
		id, strings.Join(slices.Compact(choices), ", "))
}

func (f chatFamily) at(bits int) Model {
	m := f.Model
	m.ID = fmt.Sprintf("%s:int%d", f.ID, bits)
	m.Name = fmt.Sprintf("%s %s INT%d", f.Series, f.Size, bits)
	m.Role, m.Bits = story.ModelChat, bits
	if file, ok := f.GGUF[bits]; ok {
		m.Files, m.ReadyMade = []File{file}, true
	}
	return m
}
