package shelf

import (
	"cmp"
	"path/filepath"
	"time"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// choices are the settings, with their names and defaults worked out.
type choices struct {
	story.Settings
	chat, embedder models.Model
	threads        int
}

// chosen reads the settings afresh, so that the window follows a command's change.
// While the file is damaged, the last good ones hold.
func (s *Shelf) chosen() choices {
	_ = s.loadChoices() // Settings reports it
	return *s.choices.Load()
}

func (s *Shelf) loadChoices() error {
	settings, err := config.Load(s.paths.Settings)
	if err != nil {
		return err
	}
	c := choices{Settings: settings, threads: cmp.Or(min(settings.Threads, config.MaxThreads()), s.autoThreads)}
	if s.runModel != "" {
		if c.chat, err = s.findModel(s.runModel, story.ModelChat); err != nil {
			return err
		}
	} else if c.chat, err = s.findModel(cmp.Or(settings.Model, models.DefaultChat), story.ModelChat); err != nil {
		return config.Blame(s.paths.Settings, config.KeyModel, err)
	}
	if c.embedder, err = s.findModel(cmp.Or(settings.Embedder, models.Embedder), story.ModelEmbedder); err != nil {
		return config.Blame(s.paths.Settings, config.KeyEmbedder, err)
	}
	s.choices.Store(&c)
	return nil
}

// needed lists the encoders, and last the chat model.
func (c choices) needed() []models.Model {
	return []models.Model{c.embedder, builtIn(models.Reranker), builtIn(models.GenreEncoder), c.chat}
}

func (c choices) readAheadBytes() int64 { return int64(c.ReadAheadMB) * 1e6 }

func (s *Shelf) threads() int { return s.chosen().threads }

// planCurrent plans for whichever chat model is the current one by then.
func (s *Shelf) planCurrent() chatPlan { return s.planFor(s.chosen().chat)() }

func (s *Shelf) planFor(model models.Model) func() chatPlan {
	return func() chatPlan {
		c := s.chosen()
		return chatPlan{model: model, unloadAfter: time.Duration(c.UnloadAfter) * time.Minute, options: llm.Options{
			LibDir: s.libDir, ModelPath: s.store.Path(model), StateDir: filepath.Join(s.paths.Cache, "prompts"),
			Threads: c.threads, ContextSize: c.ContextSize,
		}}
	}
}
