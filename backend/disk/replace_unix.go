//go:build unix

package disk

import (
	"os"

	"github.com/google/renameio/v2"
)

// Replace writes a small file in one step, for the user's eyes alone.
func Replace(path string, data []byte) error {
	_ = os.Chmod(path, 0o600) // renameio keeps the permissions of a file that is there already
	return renameio.WriteFile(path, data, 0o600)
}
