package hub

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// record lists an installed model's files, which the catalogue cannot do for a
// converted model. Names are relative to the model's path: "." is a GGUF file.
type record []models.File

func recordPath(modelPath string) string { return modelPath + ".json" }

func readRecord(modelPath string) (record, error) {
	data, err := os.ReadFile(recordPath(modelPath))
	if err != nil {
		return nil, err
	}
	var rec record
	if err := json.Unmarshal(data, &rec); err != nil {
		return nil, err
	}
	if len(rec) == 0 {
		return nil, errors.New("the record lists no files")
	}
	return rec, nil
}

// makeRecord describes the file at path, or every file under it.
func makeRecord(ctx context.Context, path string) (record, error) {
	var rec record
	err := filepath.WalkDir(path, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name, err := filepath.Rel(path, file)
		if err != nil {
			return err
		}
		sum := newChecksum()
		if err := sum.addFile(ctx, file, func(int64) {}); err != nil {
			return err
		}
		rec = append(rec, models.File{Name: name, Bytes: sum.bytes, SHA256: sum.hex()})
		return nil
	})
	return rec, err
}

func (r record) write(modelPath string) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	if err := os.WriteFile(recordPath(modelPath), data, 0o600); err != nil {
		return err
	}
	return syncFile(recordPath(modelPath))
}

func (r record) checkSizes(modelPath string) error {
	for _, file := range r {
		path := filepath.Join(modelPath, file.Name)
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		if info.Size() != file.Bytes {
			return fmt.Errorf("%s has %d bytes, not %d", path, info.Size(), file.Bytes)
		}
	}
	return nil
}

func (r record) checkContents(ctx context.Context, modelPath string, progress *meter) error {
	if err := r.checkSizes(modelPath); err != nil {
		return err
	}
	for i, file := range r {
		path := filepath.Join(modelPath, file.Name)
		sum := newChecksum()
		if err := sum.addFile(ctx, path, progress.ofFile(story.StepVerify, r, i)); err != nil {
			return err
		}
		if sum.hex() != file.SHA256 {
			return fmt.Errorf("%s has SHA-256 %s, not %s", path, sum.hex(), file.SHA256)
		}
	}
	return nil
}
