// Package disk copies, replaces and measures files. What it writes is private to the user,
// and appears whole or not at all.
package disk

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Transfer names a file and its copy.
type Transfer struct{ From, To string }

const unfinished = ".copying"

// IsUnfinished reports whether a file is what a kill left of a copy.
func IsUnfinished(name string) bool { return filepath.Ext(name) == unfinished }

// Copy copies files in order, making their folders.
func Copy(ctx context.Context, files []Transfer, progress func(done, total int64)) error {
	return transfer(ctx, files, progress, func(Transfer) bool { return false })
}

// LinkOrCopy is Copy for originals that are about to be deleted. On one disk it
// takes no time and no room.
func LinkOrCopy(ctx context.Context, files []Transfer, progress func(done, total int64)) error {
	return transfer(ctx, files, progress, func(file Transfer) bool { return os.Link(file.From, file.To) == nil })
}

func transfer(ctx context.Context, files []Transfer, progress func(done, total int64), linked func(Transfer) bool) error {
	var done, total int64
	for _, file := range files {
		total += Size(file.From)
	}
	advance := func(bytes int64) error {
		done += bytes
		progress(done, total)
		return ctx.Err()
	}
	for _, file := range files {
		err := os.MkdirAll(filepath.Dir(file.To), 0o700)
		if err == nil && linked(file) {
			err = advance(Size(file.From))
		} else if err == nil {
			err = copyFile(file, advance)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func copyFile(file Transfer, advance func(bytes int64) error) error {
	from, err := os.Open(file.From)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := os.OpenFile(file.To+unfinished, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(to.Name())
	const step = 16 << 20
	for copied := int64(step); copied == step && err == nil; {
		if copied, err = io.Copy(to, io.LimitReader(from, step)); err == nil {
			err = advance(copied)
		}
	}
	if err := errors.Join(err, to.Sync(), to.Close()); err != nil {
		return err
	}
	return os.Rename(to.Name(), file.To)
}

// Size returns the bytes in a file, or in all that can be read under a folder.
func Size(path string) (bytes int64) {
	_ = filepath.WalkDir(path, func(file string, _ fs.DirEntry, _ error) error {
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			bytes += info.Size()
		}
		return nil
	})
	return bytes
}
