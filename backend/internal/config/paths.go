// Package config knows where Storyshelf keeps things, the user's settings, and
// what the machine has to offer.
package config

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"storyshelf/backend/story"
)

// Paths are absolute. None of them need exist yet.
type Paths struct {
	Settings string // a file
	Data     string
	Cache    string // everything in it can be made again

	models string // empty unless they are kept apart from Data
}

// FindPaths follows the XDG folders, unless STORYSHELF_HOME replaces them all
// or STORYSHELF_MODELS the model folder.
func FindPaths() (paths Paths, err error) {
	const app = "storyshelf"
	settings, data, cache := filepath.Join(xdg.ConfigHome, app), filepath.Join(xdg.DataHome, app), filepath.Join(xdg.CacheHome, app)
	if home := os.Getenv("STORYSHELF_HOME"); home != "" {
		if home, err = filepath.Abs(home); err != nil {
			return paths, err
		}
		settings, data, cache = home, home, filepath.Join(home, "cache")
	}
	paths = Paths{Settings: filepath.Join(settings, "settings.toml"), Data: data, Cache: cache}
	if models := os.Getenv("STORYSHELF_MODELS"); models != "" {
		paths.models, err = filepath.Abs(models)
	}
	return paths, err
}

// WithData returns the paths for a data folder of the user's choice, if there is one.
func (p Paths) WithData(folder string) Paths {
	p.Data = cmp.Or(folder, p.Data)
	return p
}

// CheckData refuses a chosen data folder that is not there. Making it afresh would
// look as if the library had been lost.
func (p Paths) CheckData(folder string) error {
	if _, err := os.Stat(folder); folder != "" && err != nil {
		return story.Errorf(story.CodeInvalid, "The data folder %s is not there; connect its disk, or correct data_folder in %s.", folder, p.Settings).Because(err)
	}
	return nil
}

// Locks returns the folder where the processes of one home find each other. It stays
// where it is when the data moves, or the cache is deleted.
func (p Paths) Locks() string { return filepath.Dir(p.Settings) }

// Library returns the library's file.
func (p Paths) Library() string { return filepath.Join(p.Data, "library.db") }

// Models returns the model folder.
func (p Paths) Models() string { return cmp.Or(p.models, filepath.Join(p.Data, "models")) }

// ExpandHome does for a typed path what a shell would: a leading ~ becomes the home folder.
func ExpandHome(path string) string {
	rest, found := strings.CutPrefix(path, "~")
	home, err := os.UserHomeDir()
	if !found || err != nil || rest != "" && !os.IsPathSeparator(rest[0]) {
		return path
	}
	return filepath.Join(home, rest)
}
