//go:build unix

package worker

import (
	"os"

	"golang.org/x/sys/unix"
)

// claimStdout keeps standard output for replies, and sends whatever native
// code prints there to standard error.
func claimStdout() (*os.File, error) {
	fd, err := unix.Dup(unix.Stdout)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(fd), "replies"), unix.Dup2(unix.Stderr, unix.Stdout)
}

// searchForLibrariesIn has nothing to do, as each library looks for the others beside itself.
func searchForLibrariesIn(string) error { return nil }
