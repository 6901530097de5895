package disk

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// KeepPrivate has nothing to do: a file has its folder's permissions, and a user's folders are private.
func KeepPrivate() {}

// Replace writes a small file in one step.
func Replace(path string, data []byte) error {
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	// Windows does not replace a file while a reader, or a virus scanner, has it open.
	const patience, poll = 2 * time.Second, 20 * time.Millisecond
	for deadline := time.Now().Add(patience); ; time.Sleep(poll) {
		err := os.Rename(file.Name(), path)
		isOpen := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
		if !isOpen || time.Now().After(deadline) {
			return err
		}
	}
}
