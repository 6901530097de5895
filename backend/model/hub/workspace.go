package hub

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/shirou/gopsutil/v4/disk"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// workspace is the folder of an unfinished installation. Its downloads outlive
// a failure; its scratch, where conversion writes, does not.
type workspace string

func (w workspace) downloads() string { return filepath.Join(string(w), "downloads") }
func (w workspace) scratch() string   { return filepath.Join(string(w), "scratch") }

func (w workspace) download(file models.File) string {
	return filepath.Join(w.downloads(), file.Name)
}

// open makes the folder, clearing what a killed conversion left in it.
func (w workspace) open() error {
	if err := os.RemoveAll(w.scratch()); err != nil {
		return err
	}
	return os.MkdirAll(w.downloads(), 0o700)
}

// checkSpace fails at once where the disk would fill up many minutes later.
func (w workspace) checkSpace(ctx context.Context, m models.Model, files []models.File) error {
	needed := totalBytes(files) + scratchBytes(m)
	for _, file := range files {
		if info, err := os.Stat(w.download(file)); err == nil {
			needed -= min(info.Size(), file.Bytes)
		}
	}
	usage, err := disk.UsageWithContext(ctx, string(w))
	if err != nil {
		return fmt.Errorf("measuring free space: %w", err)
	}
	if usage.Free >= uint64(needed) {
		return nil
	}
	return story.Errorf(story.CodeDiskFull,
		"Installing %s needs %s, but only %s is free in %s; free some space or choose a smaller model.",
		m.Name, humanize.Bytes(uint64(needed)), humanize.Bytes(usage.Free), filepath.Dir(string(w)))
}
