package story

import (
	"errors"
	"syscall"

	"golang.org/x/sys/windows"
)

// isDiskFull also takes ENOSPC, which Windows never gives but the library uses for SQLite's.
func isDiskFull(err error) bool {
	return errors.Is(err, windows.ERROR_DISK_FULL) || errors.Is(err, windows.ERROR_HANDLE_DISK_FULL) ||
		errors.Is(err, windows.ERROR_DISK_QUOTA_EXCEEDED) || errors.Is(err, syscall.ENOSPC)
}
