// Package models is the catalogue of models that Storyshelf can download.
package models

// The models that Storyshelf uses unless told otherwise.
const (
	DefaultChat = "qwen2.5-1.5b:int8"
	// FallbackChat is offered where the hub refuses DefaultChat. It has the
	// same chat format and about the same cost.
	FallbackChat = "smollm2-1.7b:int8"
	Embedder     = "e5-small-v2"
	Reranker     = "ms-marco-minilm-l6-v2"
	GenreEncoder = "all-minilm-l6-v2"
)

// Model is an encoder, or a chat model at one precision.
type Model struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Purpose string `json:"purpose"`
	Licence string `json:"licence"`

	Repository string `json:"repository"`
	Revision   string `json:"revision"`
	Files      []File `json:"files"`

	// Bits is a chat model's precision, 8 or 4, and 0 for an encoder.
	Bits int `json:"-"`
	// ReadyMade is set when Files is one GGUF file that runs as it is.
	// Otherwise Files is a safetensors checkpoint, which needs converting.
	ReadyMade bool `json:"-"`
	// Tunable is set for a checkpoint that is installed as it is, because
	// training needs its exact weights.
	Tunable bool `json:"tunable"`

	// The embedder was trained to see these before every text.
	QueryPrefix   string `json:"query_prefix"`
	PassagePrefix string `json:"passage_prefix"`
}

// File is one file of a model's repository. Where SHA256 is empty, Bytes is an
// estimate and the download is checked against what the hub reports.
type File struct {
	Name   string `json:"name"`
	Bytes  int64  `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// SetupCommand returns the command that installs or mends the model.
func (m Model) SetupCommand() string {
	if m.IsChat() {
		return "storyshelf setup --model " + m.ID
	}
	return "storyshelf setup"
}

// IsChat reports whether the model writes answers.
func (m Model) IsChat() bool { return m.Bits != 0 }

// DownloadBytes returns the size of all the model's files on the hub.
func (m Model) DownloadBytes() int64 {
	var total int64
	for _, file := range m.Files {
		total += file.Bytes
	}
	return total
}
