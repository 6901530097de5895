package backup

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"storyshelf/backend/story"
)

// putFunc adds a file to an export.
type putFunc func(name string, data []byte) error

func isZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// create fills a zip file or a folder beside target, and then gives it that name.
func create(target string, running Ledger, fill func(putFunc) error) error {
	target = filepath.Clean(target)
	write := writeZip
	if !isZip(target) {
		write = writeFolder
		if info, err := os.Lstat(target); err == nil && (!info.IsDir() || os.Remove(target) != nil) {
			return story.Errorf(story.CodeInvalid, "%s is there already; name a new folder, or a file that ends in .zip.", target)
		}
	}
	scratch, finish, err := running.begin(filepath.Dir(target))
	if err != nil {
		return story.Unwritable(target, err)
	}
	defer finish()
	unfinished := filepath.Join(scratch, "export")
	if err := write(unfinished, fill); err != nil {
		return err
	}
	return story.Unwritable(target, os.Rename(unfinished, target))
}

func writeZip(name string, fill func(putFunc) error) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	err = fill(func(name string, data []byte) error {
		header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o600)
		part, err := archive.CreateHeader(&header)
		if err == nil {
			_, err = part.Write(data)
		}
		return err
	})
	return errors.Join(err, archive.Close(), file.Sync(), file.Close())
}

func writeFolder(root string, fill func(putFunc) error) error {
	return fill(func(name string, data []byte) error {
		name = filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o600)
		if err != nil {
			return err
		}
		_, err = file.Write(data)
		return errors.Join(err, file.Sync(), file.Close())
	})
}

// open returns the files of an export. No name in its manifest can reach outside them.
func open(name string) (fs.FS, io.Closer, error) {
	if root, err := os.OpenRoot(name); err == nil {
		return root.FS(), root, nil
	}
	archive, err := zip.OpenReader(name)
	if err != nil {
		return nil, nil, err
	}
	// Zipping an unpacked export again puts it in a folder.
	if inner, _ := fs.Glob(archive, "*/"+story.ManifestName); len(inner) == 1 {
		files, err := fs.Sub(archive, path.Dir(inner[0]))
		return files, archive, err
	}
	return archive, archive, nil
}

// maxFileBytes is several times the longest story, and keeps a small zip file from filling the memory.
const maxFileBytes = 256 << 20

// read may trust a file's size, as archive/zip fails when a part runs past it.
func read(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, fs.ErrInvalid
	}
	return fs.ReadFile(files, name)
}
