package shelf

import (
	"cmp"
	"context"
	"slices"
	"time"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/story"
	"storyshelf/models"
)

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

// IsPathSetting reports whether a setting names a file or a folder.
func IsPathSetting(name string) bool { return config.IsPath(name) }
