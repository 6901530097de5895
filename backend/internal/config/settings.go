package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/gofrs/flock"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/story"
)

// Load reads the settings file, which need not exist.
func Load(path string) (story.Settings, error) {
	settings := Defaults()
	data, err := read(path)
	if err != nil {
		return settings, err
	}
	var values map[string]any
	if err := toml.Unmarshal(data, &values); err != nil {
		return settings, damaged(path, lineOfSyntax(data, err), "It should read like theme = \"dark\", with each name used once.").Because(err)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := Set(&settings, name, fmt.Sprint(values[name])); err != nil {
			return settings, Blame(path, name, err)
		}
	}
	return settings, nil
}

func read(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, story.Errorf(story.CodeInvalid, "%s cannot be read; check its permissions.", path).Because(err)
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}

// Blame says which line of the settings file is the cause of err.
func Blame(path, key string, err error) error {
	data, _ := read(path) // it has just been read
	line := 1
	if at := regexp.MustCompile(`(?im)^[ \t\["']*` + regexp.QuoteMeta(key) + `\b`).FindIndex(data); at != nil {
		line += bytes.Count(data[:at[0]], []byte("\n"))
	}
	return damaged(path, line, story.Explain(err).Message).Because(err)
}

func damaged(path string, line int, reason string) *story.Error {
	return story.Errorf(story.CodeInvalid, "Line %d of %s is wrong. %s Correct or delete that line.", line, path, reason)
}

// lineOfSyntax finds the line that TOML objects to. For a name used twice it gives
// no position, so that is the first line with which the file stops parsing.
func lineOfSyntax(data []byte, err error) int {
	if damage, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := damage.Position()
		return line
	}
	line, end := 0, 0
	for text := range bytes.Lines(data) {
		line, end = line+1, end+len(text)
		if toml.Unmarshal(data[:end], new(map[string]any)) != nil {
			break
		}
	}
	return line
}

// Update changes the settings file in one step, without losing another process's change.
func Update(path string, change func(*story.Settings) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return story.Unwritable(path, err)
	}
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return story.Unwritable(path, err)
	}
	defer lock.Close()

	settings, err := Load(path)
	if err != nil {
		return err
	}
	if err := change(&settings); err != nil {
		return err
	}
	// Defaults are left out, so that a later version's better ones reach the user.
	values, defaults := map[string]any{}, keysOf(new(Defaults()))
	for i, k := range keysOf(&settings) {
		if k.get() != defaults[i].get() {
			values[k.name] = k.get()
		}
	}
	data, err := toml.Marshal(values)
	if err != nil {
		return err
	}
	return story.Unwritable(path, disk.Replace(path, data))
}

// Save changes one setting in a file.
func Save(path, key, value string) error {
	return Update(path, func(settings *story.Settings) error {
		endpoint := settings.OTLPEndpoint
		err := Set(settings, key, value)
		if endpoint != "" && endpoint != settings.OTLPEndpoint {
			settings.OTLPHeaders = "" // They may hold a key, which is not for another collector.
		}
		return err
	})
}
