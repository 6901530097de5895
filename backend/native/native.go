// Package native finds the shared libraries of llama.cpp and ONNX Runtime, and the bundled Qdrant.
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
	dir, err := executableDir()
	return filepath.Join(dir, "lib"), err
}

// Qdrant returns where the bundled Qdrant would be: beside the executable.
func Qdrant() string {
	dir, err := executableDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "qdrant")
}

func executableDir() (string, error) {
	executable, err := os.Executable()
	if err == nil {
		executable, err = filepath.EvalSymlinks(executable)
	}
	if err != nil {
		return "", fmt.Errorf("find the executable: %w", err)
	}
	return filepath.Dir(executable), nil
}
