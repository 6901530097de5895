package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/google/renameio/v2/maybe"
	"github.com/pelletier/go-toml/v2"
	"github.com/shirou/gopsutil/v4/cpu"

	"storyshelf/backend/story"
)

// Settings are the user's choices. A zero field means the default.
type Settings struct {
	Model string `toml:"model,omitempty"`
}

// Load reads the settings file, which need not exist.
func Load(path string) (Settings, error) {
	var settings Settings
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return settings, nil
	}
	if err != nil {
		return settings, fmt.Errorf("read the settings: %w", err)
	}
	err = toml.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &settings)
	if damage, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := damage.Position()
		return settings, story.Errorf(story.CodeInvalid, "Line %d of %s is not a valid setting; correct it, or delete the file.", line, path).Because(err)
	}
	return settings, err
}

// Save replaces the settings file in one step.
func Save(path string, settings Settings) error {
	data, err := toml.Marshal(settings)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return maybe.WriteFile(path, data, 0o600)
}

// Threads returns the number of physical cores, as a core's second hardware
// thread only competes for its vector units. GOMAXPROCS knows a container's limit.
func Threads() int {
	allowed := runtime.GOMAXPROCS(0)
	if cores, err := cpu.Counts(false); err == nil && cores > 0 {
		return min(cores, allowed)
	}
	return allowed
}
