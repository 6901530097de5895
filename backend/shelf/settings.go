package shelf

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/stores"
	"storyshelf/models"
)

// Settings returns the settings, with the models named and any secret hidden.
func (s *Shelf) Settings() (story.Settings, error) {
	c, err := s.Models.Choose()
	settings := c.Settings
	settings.Model, settings.Embedder = c.Chat.ID, c.Embedding.ID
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
		return s.Models.UseAs(ctx, cmp.Or(value, s.Models.DefaultChat(s.Models.Chosen()).ID), story.ModelChat)
	case config.KeyEmbedder:
		return s.Models.UseAs(ctx, cmp.Or(value, models.Embedder), story.ModelEmbedder)
	case config.KeyDataFolder:
		return story.Errorf(story.CodeBusy, "The data cannot be moved while the library is open.")
	}
	if err := s.Vectors.Across(func() error { return config.Save(s.paths.Settings, key, value) }); err != nil {
		return err
	}
	s.Models.RestartIdleTimer()
	s.Asker.Memory.Ahead.Shrink(int64(s.Models.Chosen().ReadAheadMB)*1e6, time.Now())
	return nil
}

// Machine describes what the settings have to work with.
func (s *Shelf) Machine() story.Machine {
	return story.Machine{
		MemoryBytes: config.Memory(), AutoThreads: config.Threads(), MaxThreads: config.MaxThreads(),
		SettingsFile: s.paths.Settings, DataFolder: s.paths.Data, ModelFolder: s.paths.Models(),
		HasQdrant: stores.HasQdrant(s.Models.Chosen().Settings),
	}
}

// IsPathSetting reports whether a setting names a file or a folder.
func IsPathSetting(name string) bool { return config.IsPath(name) }

// FullPath resolves a path as a person typed it: from the working folder, or with ~ from the home folder.
func FullPath(typed string) (string, error) { return filepath.Abs(config.ExpandHome(typed)) }
