//go:build linux

package survival

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"storyshelf/backend/internal/testenv"
)

const namespaceVariable = "STORYSHELF_TEST_NAMESPACE"

func inNamespace() bool { return os.Getenv(namespaceVariable) != "" }

// isolated runs a top-level test's body in a process with mounts of its own, and no network but its own loopback.
func isolated(t *testing.T, body func()) {
	t.Helper()
	if inNamespace() {
		raiseLoopback(t)
		body()
		return
	}
	t.Parallel()
	prepared(t)
	var output strings.Builder
	cmd := exec.CommandContext(t.Context(), ok(os.Executable())(t),
		"-test.v", "-test.run=^"+t.Name()+"$", fmt.Sprint("-seed=", *seed), fmt.Sprint("-rounds=", *rounds))
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), namespaceVariable+"=1"), &output, &output
	cmd.SysProcAttr = &syscall.SysProcAttr{}
	if os.Getuid() != 0 {
		cmd.SysProcAttr = asUser(0)
	}
	cmd.SysProcAttr.Unshareflags = unix.CLONE_NEWNS | unix.CLONE_NEWNET // Go then makes every mount private
	if err := cmd.Start(); err != nil {
		testenv.Missing(t, "namespaces cannot be made here: "+err.Error())
	}
	require.NoError(t, cmd.Wait(), "%s", &output)
	if strings.Contains(output.String(), "--- SKIP") {
		t.Skip(&output)
	}
	t.Log(&output)
}

// asUser gives a process another id, with which it still owns the tester's files. Only 0 has privileges.
func asUser(id int) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{
		Cloneflags:  unix.CLONE_NEWUSER,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: id, HostID: os.Getgid(), Size: 1}},
	}
}

func raiseLoopback(t *testing.T) {
	t.Helper()
	socket := ok(unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0))(t)
	defer unix.Close(socket)
	loopback := ok(unix.NewIfreq("lo"))(t)
	loopback.SetUint16(unix.IFF_UP)
	require.NoError(t, unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, loopback))
}

// mount lasts until the test ends.
func mount(t *testing.T, source, target, kind string, flags uintptr) {
	t.Helper()
	require.True(t, inNamespace())
	if err := unix.Mount(source, target, kind, flags, ""); err != nil {
		testenv.Missing(t, "nothing can be mounted here: "+err.Error())
	}
	t.Cleanup(func() { require.NoError(t, unix.Unmount(target, unix.MNT_DETACH)) })
}
