package shelf

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"storyshelf/backend/config"
	"storyshelf/backend/llm"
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

// Settings returns the settings, with the models named and any secret hidden.
func (s *Shelf) Settings() (story.Settings, error) {
	err := s.loadChoices()
	c := s.choices.Load()
	settings := c.Settings
	settings.Model, settings.Embedder = c.chat.ID, c.embedder.ID
	for _, secret := range []*string{&settings.QdrantAPIKey, &settings.OTLPHeaders} {
		if *secret != "" {
			*secret = config.Hidden
		}
	}
	return settings, err
}

// ListSettings returns the Settings as text: all of them, or the one named.
func (s *Shelf) ListSettings(name string) ([]story.Setting, error) {
	settings, err := s.Settings()
	all := config.List(settings)
	if name == "" || err != nil {
		return all, err
	}
	key, err := config.KeyName(name)
	return slices.DeleteFunc(all, func(setting story.Setting) bool { return setting.Key != key }), err
}

// Configure changes a setting, which takes effect at once. An empty value restores its default.
func (s *Shelf) Configure(ctx context.Context, name, value string) error {
	key, err := config.KeyName(name)
	if err != nil {
		return err
	}
	switch key {
	case config.KeyModel:
		return s.useAs(ctx, cmp.Or(value, models.DefaultChat), story.ModelChat)
	case config.KeyEmbedder:
		return s.useAs(ctx, cmp.Or(value, models.Embedder), story.ModelEmbedder)
	case config.KeyDataFolder:
		return story.Errorf(story.CodeBusy, "The data cannot be moved while the library is open.")
	}
	before := s.vectors.current().storeChoice
	if err := s.save(key, value); err != nil {
		return err
	}
	s.chat.unloadAfter(s.planCurrent().unloadAfter)
	s.vectors.changeFrom(before)
	s.ahead.Shrink(s.chosen().readAheadBytes(), time.Now())
	return nil
}

func (s *Shelf) useAs(ctx context.Context, id string, role story.ModelRole) error {
	if _, err := s.findModel(id, role); err != nil {
		return err
	}
	return s.UseModel(ctx, story.ModelChoice{ID: id})
}

func (s *Shelf) save(key, value string) error {
	return config.Update(s.paths.Settings, func(settings *story.Settings) error {
		endpoint := settings.OTLPEndpoint
		err := config.Set(settings, key, value)
		if endpoint != "" && endpoint != settings.OTLPEndpoint {
			settings.OTLPHeaders = "" // They may hold a key, which is not for another collector.
		}
		return err
	})
}

// Machine describes what the settings have to work with.
func (s *Shelf) Machine() story.Machine {
	return story.Machine{
		MemoryBytes: config.Memory(), AutoThreads: s.autoThreads, MaxThreads: config.MaxThreads(),
		SettingsFile: s.paths.Settings, DataFolder: s.paths.Data, ModelFolder: s.paths.Models(),
		HasQdrant: hasQdrant(s.chosen().Settings),
	}
}

// MovesData reports whether a setting is the one that only MoveData can change.
func MovesData(name string) bool {
	key, _ := config.KeyName(name)
	return key == config.KeyDataFolder
}

// IsPathSetting reports whether a setting names a file or a folder.
func IsPathSetting(name string) bool { return config.IsPath(name) }

// MoveData moves the library and the models to a folder, or with "" back to the
// usual place. No shelf may be open, in any process.
func MoveData(ctx context.Context, folder string, progress func(story.Progress)) error {
	paths, err := config.FindPaths()
	if err != nil {
		return err
	}
	return config.MoveData(ctx, paths, folder, func(done, total int64) {
		progress(story.Progress{Step: story.StepCopy, Subject: "the library and the models", Done: done, Total: total})
	})
}
