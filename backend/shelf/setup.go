package shelf

import (
	"context"
	"os"
	"slices"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/convert/gguf"
	"storyshelf/backend/model/convert/onnx"
	"storyshelf/backend/model/hub"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Readiness says which models the shelf needs and whether it has them.
func (s *Shelf) Readiness() story.Readiness {
	needed := s.describe(s.chosen().needed()...)
	last := len(needed) - 1
	return story.Readiness{
		Encoders: needed[:last], Chat: needed[last], Fallback: s.describe(builtIn(models.FallbackChat))[0],
		Ready: !slices.ContainsFunc(needed, func(m story.Model) bool { return !m.Installed }),
	}
}

// Setup installs or mends the encoders and a chat model, which becomes the
// current one. An empty id means the model already chosen.
func (s *Shelf) Setup(ctx context.Context, id string, progress func(story.Progress)) (err error) {
	c := s.chosen()
	if id != "" {
		if c.chat, err = s.findModel(id, story.ModelChat); err != nil {
			return err
		}
	}
	for _, model := range c.needed() {
		if err := s.store.Install(ctx, model, progress); err != nil {
			return err
		}
	}
	if id == "" && s.runModel == "" && s.chosen().Model != c.Model {
		return nil // another model was chosen during the download
	}
	return s.save(config.KeyModel, c.chat.ID)
}

func (s *Shelf) newStore() *hub.Store {
	return hub.NewStore(hub.Options{
		Dir:      s.paths.Models(),
		Endpoint: os.Getenv("HF_ENDPOINT"),
		Prepare: hub.Preparers{
			ToGGUF: gguf.Convert,
			ToONNX: onnx.Convert,
			Quantize: func(ctx context.Context, src, dst string, bits int) error {
				return llm.Quantize(ctx, s.libDir, src, dst, bits, s.threads())
			},
			Inspect: func(ctx context.Context, path string) (talk.ModelShape, error) {
				return llm.Inspect(ctx, s.libDir, path)
			},
		},
	})
}

func requireInstalled(store *hub.Store, model models.Model) error {
	if store.Installed(model) {
		return nil
	}
	return unusable(model)
}

func unusable(model models.Model) *story.Error {
	return story.Errorf(story.CodeModelMissing, "The model %s is missing or damaged; %s.", model.ID, model.Remedy())
}

// naming has an error about a model's file say which model to set up.
func naming(model models.Model, err error) error {
	if story.Is(err, story.CodeModelMissing) {
		return unusable(model).Because(err)
	}
	return err
}

// builtIn returns a model that the catalogue names in a constant.
func builtIn(id string) models.Model {
	model, err := models.Find(id)
	if err != nil {
		panic(err)
	}
	return model
}
