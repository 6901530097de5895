package cli

import (
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// JoinTerminal connects the standard streams that were not redirected to the console
// that the command was typed in. Windows gives a program with a window none.
func JoinTerminal() {
	cobra.MousetrapHelpText = "" // or cobra refuses the `open` that Explorer runs

	// Attaching fills in the missing handles, so they are looked at first.
	hasInput, hasOutput, hasErrors := isOpen(os.Stdin), isOpen(os.Stdout), isOpen(os.Stderr)
	const parentProcess = ^uint32(0)
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(parentProcess)); joined == 0 {
		return
	}
	if keyboard, err := os.OpenFile("CONIN$", os.O_RDWR, 0); err == nil && !hasInput {
		os.Stdin = keyboard
	}
	screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasOutput {
		os.Stdout = screen
	}
	if !hasErrors {
		os.Stderr = screen
	}
	// The status line is erased by an escape sequence.
	var mode uint32
	if handle := windows.Handle(screen.Fd()); windows.GetConsoleMode(handle, &mode) == nil {
		_ = windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	}
}

func isOpen(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd()))
	return kind != windows.FILE_TYPE_UNKNOWN
}
