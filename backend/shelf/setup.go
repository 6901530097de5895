package shelf

import (
	"cmp"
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
	s.followSetupElsewhere()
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

// followSetupElsewhere takes up the model that a setup command chose while this
// shelf was open and had none.
func (s *Shelf) followSetupElsewhere() {
	if current, _ := s.chat.current(); s.modelNamed || s.store.Installed(current) {
		return
	}
	if chosen, err := chosenModel(s.paths.Settings); err == nil && s.store.Installed(chosen) {
		_ = s.chat.use(chosen) // the old client has no worker to fail to stop
	}
}

// chosenModel returns the chat model that the settings name, or the default.
func chosenModel(settingsPath string) (models.Model, error) {
	settings, err := config.Load(settingsPath)
	if err != nil {
		return models.Model{}, err
	}
	model, err := findChat(cmp.Or(settings.Model, models.DefaultChat))
	if err != nil {
		err = story.Errorf(story.CodeInvalid, "%s names the unknown chat model “%s”; correct it, or delete the file.", settingsPath, settings.Model).Because(err)
	}
	return model, err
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
	return unusable(model)
}

func unusable(model models.Model) *story.Error {
	return story.Errorf(story.CodeModelMissing, "The model %s is missing or damaged; download it in the window, or run `%s`.", model.ID, model.SetupCommand())
}

// naming has an error about the chat model's file say which model to set up.
func naming(model models.Model, err error) error {
	if story.Is(err, story.CodeModelMissing) {
		return unusable(model).Because(err)
	}
	return err
}

func findChat(id string) (models.Model, error) {
	model, err := models.Find(id)
	if err == nil && !model.IsChat() {
		err = story.Errorf(story.CodeUnknown, "%s is not a chat model; name one such as %s.", id, models.DefaultChat)
	}
	return model, err
}

func encoderModels() []models.Model {
	return []models.Model{builtIn(models.Embedder), builtIn(models.Reranker), builtIn(models.GenreEncoder)}
}

// builtIn returns a model that the catalogue names in a constant.
func builtIn(id string) models.Model {
	model, err := models.Find(id)
	if err != nil {
		panic(err)
	}
	return model
}
