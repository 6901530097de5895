package eval

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/internal/jsonl"
	"storyshelf/backend/story"
)

// Saved is the part of a report that names its run.
type Saved struct {
	Run string `json:"run,omitempty"`
}

// Runs is a folder of saved runs, each a file with a Mark on every line.
type Runs string

const runExtension = ".jsonl"

var runName = regexp.MustCompile(`^\w[\w.-]{0,99}$`)

// IsRunName reports whether a run can be saved under a name.
func IsRunName(name string) bool { return runName.MatchString(name) }

func (r Runs) path(name string) string { return filepath.Join(string(r), name+runExtension) }

// Save keeps a run in place of any other of its name, or if that is empty under the next number.
func (r Runs) Save(name string, marks []Mark) (saved string, err error) {
	var lines bytes.Buffer
	for _, mark := range marks {
		if err := json.NewEncoder(&lines).Encode(mark); err != nil {
			return "", err
		}
	}
	if err := os.MkdirAll(string(r), 0o700); err != nil {
		return "", err
	}
	if name == "" {
		name = strconv.Itoa(r.lastNumber() + 1)
	}
	if err := disk.Replace(r.path(name), lines.Bytes()); err != nil {
		return "", err
	}
	return name, nil
}

func (r Runs) lastNumber() (last int) {
	entries, _ := os.ReadDir(string(r))
	for _, entry := range entries {
		if number, err := strconv.Atoi(strings.TrimSuffix(entry.Name(), runExtension)); err == nil {
			last = max(last, number)
		}
	}
	return last
}

// Load reads the run of a name, or else the file at that path.
func (r Runs) Load(name string) ([]Mark, error) {
	file, err := os.Open(r.path(name))
	if err != nil {
		file, err = os.Open(name)
	}
	if err != nil {
		return nil, story.Errorf(story.CodeUnknown, "There is no run called “%s”; name one of those in %s.", name, r).Because(err)
	}
	defer file.Close()
	var marks []Mark
	for line, err := range jsonl.Read[Mark](file.Name(), file) {
		if err != nil {
			return nil, err
		}
		marks = append(marks, line.Value)
	}
	return marks, nil
}
