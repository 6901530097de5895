// Package models is the catalogue of models that Storyshelf can download.
package models

import (
	"strings"

	"storyshelf/backend/story"
)

// The models that Storyshelf uses unless told otherwise.
const (
	// DefaultChat gives way to a smaller size on a machine that cannot carry it.
	DefaultChat = "qwen2.5-1.5b:int8"
	// FallbackChat is offered where the hub refuses DefaultChat. It has the
	// same chat format and about the same cost.
	FallbackChat = "smollm2-1.7b:int8"
	Embedder     = "e5-small-v2"
	Reranker     = "ms-marco-minilm-l6-v2"
	Reader       = "tinyroberta-squad2"
	Checker      = "deberta-v3-large-nli"
	GenreEncoder = "all-minilm-l6-v2"
)

// Model is an encoder, or a chat model at one precision.
type Model struct {
	ID      string          `json:"id"`
	Name    string          `json:"name"`
	Role    story.ModelRole `json:"role"`
	Purpose string          `json:"purpose"`
	Licence string          `json:"licence"`
	// NonCommercial keeps a model from being chosen for the user.
	NonCommercial bool `json:"non_commercial"`
	// Added is set for the user's own model, which has no repository.
	Added bool `json:"added"`

	Repository string `json:"repository"`
	Revision   string `json:"revision"`
	Files      []File `json:"files"`

	Series string `json:"series"`
	Size   string `json:"size"`
	// Bits is a chat model's precision, 16, 8 or 4, and 0 for an encoder.
	Bits int `json:"bits"`
	// KVBytesPerToken is the memory that a chat model needs for each token of context.
	KVBytesPerToken int64 `json:"kv_bytes_per_token"`
	// ReadyMade is set when Files is one GGUF file that runs as it is.
	// Otherwise Files is a safetensors checkpoint, which needs converting.
	ReadyMade bool `json:"-"`
	// Tunable is set for a checkpoint that is installed as it is, because
	// training needs its exact weights.
	Tunable bool `json:"tunable"`

	// The embedder was trained to see these before every text.
	QueryPrefix   string        `json:"query_prefix"`
	PassagePrefix string        `json:"passage_prefix"`
	Pooling       story.Pooling `json:"pooling"`
}

// File is one file of a model's repository.
type File struct {
	Name   string `json:"name"`
	Bytes  int64  `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// Remedy tells how to install or mend the model, as the end of a sentence.
func (m Model) Remedy() string {
	switch {
	case m.Added:
		return "add it again"
	case m.IsChat():
		return "download it in the window, or run `storyshelf setup --model " + m.ID + "`"
	case m.Role == story.ModelEmbedder && m.ID != Embedder:
		return "download it in the window, or run `storyshelf models pull " + m.ID + "`"
	default:
		return "download it in the window, or run `storyshelf setup`"
	}
}

// Family returns the id without its precision.
func (m Model) Family() string {
	family, _, _ := strings.Cut(m.ID, ":")
	return family
}

// Line returns the series without its version, as SmolLM3 is SmolLM2's larger size.
func (m Model) Line() string { return strings.TrimRight(m.Series, "0123456789.") }

// IsOptional reports whether Storyshelf answers without the model.
func (m Model) IsOptional() bool { return m.Without() != "" }

// Without tells what is lost without an optional model. It is empty for the others.
func (m Model) Without() string {
	switch m.Role {
	case story.ModelReader:
		return "Storyshelf answers without it, but less well."
	case story.ModelChecker:
		return "Storyshelf answers without it, but guesses more, and makes no guides."
	default:
		return ""
	}
}

// IsChat reports whether the model writes answers.
func (m Model) IsChat() bool { return m.Role == story.ModelChat }

// DownloadBytes returns the size of all the model's files on the hub.
func (m Model) DownloadBytes() int64 {
	var total int64
	for _, file := range m.Files {
		total += file.Bytes
	}
	return total
}

// WeightBytes estimates the size of a chat model once it is installed.
func (m Model) WeightBytes() int64 {
	if m.ReadyMade {
		return m.DownloadBytes()
	}
	// A checkpoint has 16 bits a weight. Block scales add half a bit to Q8_0 and one to Q4_K_M.
	return m.DownloadBytes() / 32 * map[int]int64{4: 10, 8: 17, 16: 32}[m.Bits]
}

func precisions() map[int]string { return map[int]string{4: "int4", 8: "int8", 16: "f16"} }

// Precision names a number of bits, as a chat model's id does.
func Precision(bits int) string { return precisions()[bits] }

// Bits is the inverse of Precision.
func Bits(precision string) (int, error) {
	for bits, name := range precisions() {
		if strings.EqualFold(name, precision) {
			return bits, nil
		}
	}
	return 0, story.Errorf(story.CodeInvalid, "There is no precision called “%s”; choose int8, int4 or f16.", precision)
}
