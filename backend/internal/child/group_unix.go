//go:build unix

package child

import "syscall"

// group is a child and all that it starts.
type group struct {
	id      int
	release func()
}

// The signals fail only if the whole group has exited.
func (g group) interrupt() { _ = syscall.Kill(-g.id, syscall.SIGINT) }
func (g group) kill()      { _ = syscall.Kill(-g.id, syscall.SIGKILL) }
