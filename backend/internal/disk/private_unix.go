//go:build unix

package disk

import (
	"os"
	"syscall"

	"github.com/google/renameio/v2"
)

// KeepPrivate makes all that this process and its children create private to the user.
// WebKit, llama.cpp and Qdrant choose their own permissions otherwise.
func KeepPrivate() { syscall.Umask(0o077) }

// Replace writes a small file in one step, for the user's eyes alone.
func Replace(path string, data []byte) error {
	_ = os.Chmod(path, 0o600) // renameio keeps the permissions of a file that is there already
	return renameio.WriteFile(path, data, 0o600)
}
