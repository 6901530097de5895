// Package native finds the shared libraries of llama.cpp and ONNX Runtime.
package native

import (
	"fmt"
	"os"
	"path/filepath"
)

// Dir returns the absolute path of the folder that should hold the libraries:
// the one named by STORYSHELF_NATIVE, or else lib beside the executable.
func Dir() (string, error) {
	if dir := os.Getenv("STORYSHELF_NATIVE"); dir != "" {
		return filepath.Abs(dir)
	}
	executable, err := os.Executable()
	if err == nil {
		executable, err = filepath.EvalSymlinks(executable)
	}
	if err != nil {
		return "", fmt.Errorf("find the executable: %w", err)
	}
	return filepath.Join(filepath.Dir(executable), "lib"), nil
}
