package child

import (
	"os"
	"os/exec"
	"os/signal"
	"strconv"

	"golang.org/x/sys/windows"
)

// Windows sends Ctrl-C only to the sender's own console, and a process has one at most.
// So a copy of this program, told by this variable, joins the child's console to send it.
const ctrlCVariable = "STORYSHELF_CTRL_C_TO"

// sendCtrlC ignores failure: a child that does not end by itself is killed.
func sendCtrlC(pid int) {
	executable, err := os.Executable()
	if err != nil {
		return
	}
	messenger := exec.Command(executable) //nolint:noctx // It exits at once.
	messenger.Env = append(os.Environ(), ctrlCVariable+"="+strconv.Itoa(pid))
	messenger.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.DETACHED_PROCESS}
	_ = messenger.Run()
}

func init() { //nolint:gochecknoinits // The copy must not go on to open a window.
	pid, err := strconv.Atoi(os.Getenv(ctrlCVariable))
	if err != nil {
		return
	}
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // the sender gets it too
	if joined, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(uintptr(pid)); joined != 0 {
		_ = windows.GenerateConsoleCtrlEvent(windows.CTRL_C_EVENT, 0)
	}
	os.Exit(0)
}
