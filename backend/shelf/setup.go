package shelf

import (
	"context"
	"os"

	"storyshelf/backend/config"
	"storyshelf/backend/convert/gguf"
	"storyshelf/backend/convert/onnx"
	"storyshelf/backend/hub"
	"storyshelf/backend/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Readiness says which models the shelf needs and whether it has them.
func (s *Shelf) Readiness() story.Readiness {
	current, _ := s.chat.current()
	readiness := story.Readiness{Chat: s.describe(current), Fallback: s.describe(builtIn(models.FallbackChat))}
	readiness.Ready = readiness.Chat.Installed
	for _, model := range encoderModels() {
		described := s.describe(model)
		readiness.Encoders = append(readiness.Encoders, described)
		readiness.Ready = readiness.Ready && described.Installed
	}
	return readiness
}

// Setup installs or mends the encoders and a chat model, which becomes the
// current one. An empty id means the model already chosen.
func (s *Shelf) Setup(ctx context.Context, id string, progress func(story.Progress)) error {
	model, _ := s.chat.current()
	if id != "" {
		var err error
		if model, err = findChat(id); err != nil {
			return err
		}
	}
	for _, needed := range append(encoderModels(), model) {
		if err := s.store.Install(ctx, needed, progress); err != nil {
			return err
		}
	}
	settings, err := config.Load(s.paths.Settings)
	if err != nil {
		return err
	}
	settings.Model = model.ID
	if err := config.Save(s.paths.Settings, settings); err != nil {
		return err
	}
	return s.chat.use(model)
}

func (s *Shelf) describe(m models.Model) story.Model {
	return story.Model{
		ID:            m.ID,
		Name:          m.Name,
		Purpose:       m.Purpose,
		Licence:       m.Licence,
		DownloadBytes: m.DownloadBytes(),
		Installed:     s.store.Installed(m),
	}
}

func newStore(dir string, engine engine) *hub.Store {
	return hub.NewStore(hub.Options{
		Dir:      dir,
		Endpoint: os.Getenv("HF_ENDPOINT"),
		Prepare: hub.Preparers{
			ToGGUF: gguf.Convert,
			ToONNX: onnx.Convert,
			Quantize: func(ctx context.Context, src, dst string, bits int) error {
				return llm.Quantize(ctx, engine.libDir, src, dst, bits, engine.threads)
			},
		},
	})
}

func requireInstalled(store *hub.Store, model models.Model) error {
	if store.Installed(model) {
		return nil
	}
	command := "storyshelf setup"
	if model.IsChat() && model.ID != models.DefaultChat {
		command += " --model " + model.ID
	}
	return story.Errorf(story.CodeModelMissing, "The model %s is missing or incomplete; download it in the window, or run `%s`.", model.ID, command)
}

func findChat(id string) (models.Model, error) {
	model, err := models.Find(id)
	if err == nil && !model.IsChat() {
		err = story.Errorf(story.CodeUnknown, "%s is not a chat model; name one such as %s.", id, models.DefaultChat)
	}
	return model, err
}

func encoderModels() []models.Model {
	return []models.Model{builtIn(models.Embedder), builtIn(models.Reranker)}
}

// builtIn returns a model that the catalogue names in a constant.
func builtIn(id string) models.Model {
	model, err := models.Find(id)
	if err != nil {
		panic(err)
	}
	return model
}
