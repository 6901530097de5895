// Package config knows where Storyshelf keeps things, and the user's settings.
package config

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

// Paths are absolute. None of them need exist yet.
type Paths struct {
	Settings string // a file
	Library  string // a file
	Models   string
	Cache    string // everything in it can be made again
}

// FindPaths follows the XDG folders, unless STORYSHELF_HOME replaces them all
// or STORYSHELF_MODELS the model folder.
func FindPaths() (Paths, error) {
	const app = "storyshelf"
	settings, data, cache := filepath.Join(xdg.ConfigHome, app), filepath.Join(xdg.DataHome, app), filepath.Join(xdg.CacheHome, app)
	if home := os.Getenv("STORYSHELF_HOME"); home != "" {
		home, err := filepath.Abs(home)
		if err != nil {
			return Paths{}, err
		}
		settings, data, cache = home, home, filepath.Join(home, "cache")
	}
	models, err := filepath.Abs(cmp.Or(os.Getenv("STORYSHELF_MODELS"), filepath.Join(data, "models")))
	return Paths{
		Settings: filepath.Join(settings, "settings.toml"),
		Library:  filepath.Join(data, "library.db"),
		Models:   models,
		Cache:    cache,
	}, err
}
