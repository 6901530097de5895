// Package native finds the shared libraries of llama.cpp and ONNX Runtime, and the bundled Qdrant.
package native

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Dir returns the absolute path of the folder that should hold the libraries:
// the one named by STORYSHELF_NATIVE, or else the one that came with the executable.
func Dir() (string, error) {
	if dir := os.Getenv("STORYSHELF_NATIVE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := executableDir()
	return librariesFor(dir), err
}

// librariesFor knows that a macOS bundle can be signed only with its libraries in Frameworks.
func librariesFor(executableDir string) string {
	if contents := filepath.Dir(executableDir); filepath.Base(contents) == "Contents" && filepath.Base(executableDir) == "MacOS" {
		return filepath.Join(contents, "Frameworks")
	}
	return filepath.Join(executableDir, "lib")
}

// Qdrant returns where the bundled Qdrant would be: beside the executable.
func Qdrant() string {
	dir, err := executableDir()
	if err != nil {
		return ""
	}
	if runtime.GOOS == "windows" {
		return filepath.Join(dir, "qdrant.exe")
	}
	return filepath.Join(dir, "qdrant")
}

// executableDir looks past the link that an installed Storyshelf is started by.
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
