// Package checkpoint reads a Hugging Face model folder: its JSON settings and
// its safetensors weights, which stay on disk until they are asked for.
package checkpoint

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"storyshelf/backend/story"
)

// Checkpoint is an open model folder. It is safe for concurrent reads.
type Checkpoint struct {
	dir     string
	files   []*os.File
	tensors map[string]stored
}

// Open indexes the weights in dir and checks that none is cut off.
func Open(dir string) (*Checkpoint, error) {
	c := &Checkpoint{dir: dir, tensors: map[string]stored{}}
	shards, err := c.shardNames()
	if err != nil {
		return nil, err
	}
	for _, name := range shards {
		if err := c.openShard(name); err != nil {
			_ = c.Close()
			return nil, err
		}
	}
	return c, nil
}

// Names lists the tensors in sorted order.
func (c *Checkpoint) Names() []string {
	return slices.Sorted(maps.Keys(c.tensors))
}

// ReadFile returns a file of the folder. The error for an absent one matches
// fs.ErrNotExist.
func (c *Checkpoint) ReadFile(name string) ([]byte, error) {
	data, err := os.ReadFile(filepath.Join(c.dir, name))
	if err != nil {
		return nil, c.unreadable(name, err)
	}
	return data, nil
}

// ReadJSON decodes a file of the folder into v.
func (c *Checkpoint) ReadJSON(name string, v any) error {
	data, err := c.ReadFile(name)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, v); err != nil {
		return c.damaged(name, err)
	}
	return nil
}

// Close releases the weight files.
func (c *Checkpoint) Close() error {
	var err error
	for _, file := range c.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

func (c *Checkpoint) unreadable(name string, cause error) error {
	if errors.Is(cause, fs.ErrNotExist) {
		return story.Errorf(story.CodeModelMissing, "The model in %s has no %s; download the model again.", c.dir, name).Because(cause)
	}
	return fmt.Errorf("read %s: %w", name, cause)
}

func (c *Checkpoint) damaged(name string, cause error) error {
	return story.Errorf(story.CodeModelMissing, "%s is cut off or damaged; download the model again.", filepath.Join(c.dir, name)).Because(cause)
}
