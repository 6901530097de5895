// Package bert reads the parts of a BERT, RoBERTa or DeBERTa checkpoint: its configuration,
// its weights and BERT's WordPiece vocabulary.
package bert

import (
	"cmp"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// The files that describe a model, in a checkpoint and in a converted folder.
const (
	ConfigFile    = "config.json"
	TokenizerFile = "tokenizer.json"
)

// Config is the part of ConfigFile that decides the network.
type Config struct {
	Architectures []string          `json:"architectures"`
	Activation    string            `json:"hidden_act"`
	PositionKind  string            `json:"position_embedding_type"`
	Labels        map[string]string `json:"id2label,omitempty"`
	Layers        int               `json:"num_hidden_layers"`
	Heads         int               `json:"num_attention_heads"`
	Hidden        int               `json:"hidden_size"`
	Intermediate  int               `json:"intermediate_size"`
	Vocabulary    int               `json:"vocab_size"`
	TokenTypes    int               `json:"type_vocab_size"`
	MaxTokens     int               `json:"max_position_embeddings"`
	NormEpsilon   float32           `json:"layer_norm_eps"`
	// Buckets counts the distances between tokens that DeBERTa tells apart, in each direction.
	Buckets int `json:"position_buckets,omitempty"`
}

// Classifies reports whether the model is a BERT that ends in label scores rather than in a
// vector for each token.
func (c Config) Classifies() bool {
	return slices.Contains(c.Architectures, "BertForSequenceClassification")
}

// IsDeBERTa reports whether the model is a DeBERTa v3 that ends in label scores.
func (c Config) IsDeBERTa() bool {
	return slices.Contains(c.Architectures, "DebertaV2ForSequenceClassification")
}

// PicksSpans reports whether the model is a RoBERTa that scores each token as the
// start and as the end of an answer.
func (c Config) PicksSpans() bool {
	return slices.Contains(c.Architectures, "RobertaForQuestionAnswering")
}

// FirstPosition counts the positions, of MaxTokens, that no token has. RoBERTa's begin after its padding token's id.
func (c Config) FirstPosition() int {
	if c.PicksSpans() {
		return 2
	}
	return 0
}

// LabelCount is the number of scores from a model that classifies. transformers
// leaves the labels out of the file when they are its default two.
func (c Config) LabelCount() int { return cmp.Or(len(c.Labels), 2) }

// Validate refuses every network but the original BERT, which RoBERTa's is too, and DeBERTa.
func (c Config) Validate() error {
	switch {
	case !c.Classifies() && !c.PicksSpans() && !c.IsDeBERTa() && !slices.Contains(c.Architectures, "BertModel"):
		return unsupported("architecture", strings.Join(c.Architectures, ", "))
	case c.Activation != "gelu":
		return unsupported("activation", c.Activation)
	case c.PositionKind != "" && c.PositionKind != "absolute":
		return unsupported("position embedding", c.PositionKind)
	case min(c.Layers, c.Heads, c.Hidden, c.Intermediate, c.Vocabulary, cmp.Or(c.TokenTypes, c.Buckets), c.MaxTokens-c.FirstPosition()) < 1, c.Hidden%c.Heads != 0:
		return story.Errorf(story.CodeInvalid, "The sizes in the model's %s are missing or do not fit together; download the model again.", ConfigFile)
	}
	return nil
}

func unsupported(part, kind string) error {
	return story.Errorf(story.CodeInvalid, "The model's %s, %q, is not supported; choose a plain BERT model such as e5-small-v2.", part, kind)
}
