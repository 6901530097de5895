package hub

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"strings"

	"storyshelf/backend/model/checkpoint"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// describeCheckpoint works out what a folder of safetensors is for, and how it is to be run.
func describeCheckpoint(_ context.Context, own story.OwnModel) (models.Model, error) {
	source, err := checkpoint.Open(own.Path)
	if err != nil {
		return models.Model{}, story.Errorf(story.CodeInvalid,
			"%s holds no whole model; choose a GGUF file, a folder with config.json and .safetensors files, or a copy of Storyshelf's model folder.", own.Path).Because(err)
	}
	defer source.Close()
	var config struct{ Architectures []string }
	if err := source.ReadJSON("config.json", &config); err != nil {
		return models.Model{}, err
	}
	switch architecture := strings.Join(config.Architectures, ", "); {
	case architecture == "BertModel":
		return describeEmbedder(source, own)
	case strings.HasSuffix(architecture, "ForCausalLM"):
		bits, err := models.Bits(cmp.Or(own.Precision, "int8"))
		return models.Model{Role: story.ModelChat, Purpose: "Writes the answers", Bits: bits}, err
	default:
		return models.Model{}, story.Errorf(story.CodeInvalid,
			"%s holds a model of the kind “%s”; Storyshelf takes Llama, Qwen2 and SmolLM3 chat models, and BertModel embedders.", own.Path, architecture)
	}
}

// describeEmbedder takes what the user left unsaid from sentence-transformers' own files.
func describeEmbedder(source *checkpoint.Checkpoint, own story.OwnModel) (models.Model, error) {
	var settings struct {
		Prompts struct{ Query, Passage, Document string }
	}
	var modes map[string]any
	for name, target := range map[string]any{"config_sentence_transformers.json": &settings, "1_Pooling/config.json": &modes} {
		if err := source.ReadJSON(name, target); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return models.Model{}, err
		}
	}
	var pooling string
	for name, value := range modes {
		if mode, ok := strings.CutPrefix(name, "pooling_mode_"); ok && value == true {
			pooling += strings.TrimSuffix(strings.TrimSuffix(mode, "_tokens"), "_token")
		} else if mode, ok := value.(string); ok && name == "pooling_mode" {
			pooling = mode
		}
	}
	m := models.Model{
		Role: story.ModelEmbedder, Purpose: "Finds passages by their meaning",
		QueryPrefix:   cmp.Or(own.QueryPrefix, settings.Prompts.Query),
		PassagePrefix: cmp.Or(own.PassagePrefix, settings.Prompts.Passage, settings.Prompts.Document),
		Pooling:       story.Pooling(cmp.Or(strings.ToLower(string(own.Pooling)), pooling, string(story.PoolMean))),
	}
	if m.Pooling != story.PoolMean && m.Pooling != story.PoolCLS {
		return m, story.Errorf(story.CodeInvalid, "Pooling by “%s” is not supported; choose mean or cls.", m.Pooling)
	}
	return m, nil
}
