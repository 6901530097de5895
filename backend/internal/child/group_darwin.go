package child

import (
	"os/exec"
	"syscall"
)

func attributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// groupOf adds a guard to the child's group, as macOS does not kill an orphan. The
// guard kills the group when its input closes, which it does however this process ends.
func groupOf(pid int) group {
	guard := exec.Command("/bin/sh", "-c", "trap '' INT; read line; kill -KILL 0") //nolint:noctx // release ends it.
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: pid}
	input, err := guard.StdinPipe()
	if err != nil || guard.Start() != nil {
		return group{id: pid, release: func() {}} // the child has most likely gone already
	}
	return group{id: pid, release: func() {
		input.Close()
		_ = guard.Wait() // it kills itself too
	}}
}
