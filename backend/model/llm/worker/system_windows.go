package worker

import (
	"os"

	"golang.org/x/sys/windows"
)

// claimStdout keeps standard output for replies, and sends whatever native
// code prints there to standard error.
func claimStdout() (*os.File, error) {
	self := windows.CurrentProcess()
	var replies windows.Handle
	if err := windows.DuplicateHandle(self, windows.Stdout, self, &replies, 0, false, windows.DUPLICATE_SAME_ACCESS); err != nil {
		return nil, err
	}
	// llama.cpp prints through the C runtime, which keeps its own table of handles.
	const stdout, stderr = 1, 2
	_, _, _ = windows.NewLazySystemDLL("ucrtbase.dll").NewProc("_dup2").Call(stderr, stdout) // both are pipes that the parent opened
	return os.NewFile(uintptr(replies), "replies"), windows.SetStdHandle(windows.STD_OUTPUT_HANDLE, windows.Stderr)
}

// searchForLibrariesIn is needed because Windows looks for a DLL's own imports beside
// the program and in the current folder, but not beside the DLL.
func searchForLibrariesIn(dir string) error { return windows.SetDllDirectory(dir) }
