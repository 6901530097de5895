package shelf

import (
	"context"
	"path/filepath"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
)

func qdrantDir(paths config.Paths) string { return filepath.Join(paths.Cache, "qdrant") }
func pdfDir(paths config.Paths) string    { return filepath.Join(paths.Cache, "pdf") }

// followDataFolder returns the paths with the library and the models wherever the settings put them.
func followDataFolder(usual config.Paths) (config.Paths, error) {
	settings, err := config.Load(usual.Settings)
	if err != nil {
		return usual, err
	}
	return usual.WithData(settings.DataFolder), usual.CheckData(settings.DataFolder)
}

// MovesData reports whether a setting is the one that only MoveData can change.
func MovesData(name string) bool {
	key, _ := config.KeyName(name)
	return key == config.KeyDataFolder
}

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

// KeepPrivate has every file that this process makes be the user's alone.
func KeepPrivate() { disk.KeepPrivate() }
