// Package child supervises a process that Storyshelf talks to through pipes.
package child

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"time"
)

// Process is a running child. Whoever starts one must Stop it. It is killed if
// its parent is.
type Process struct {
	// Stdin closes when this process ends, however it ends. A child that exits
	// at that point cannot be left behind.
	Stdin io.Writer
	// Stdout reaches its end when the child has exited.
	Stdout io.Reader

	cmd    *exec.Cmd
	stdout *os.File
	stderr tail
	exited chan struct{}

	mu    sync.Mutex
	group *group // nil once the child has exited, as its id may then be another's
}

// Start runs cmd, whose standard streams it takes over.
func Start(cmd *exec.Cmd) (*Process, error) {
	// Wait would close a StdoutPipe before the child's last words were read.
	stdout, childEnd, err := os.Pipe()
	if err != nil {
		return nil, fmt.Errorf("make a pipe: %w", err)
	}
	defer childEnd.Close()

	p := &Process{Stdout: stdout, cmd: cmd, stdout: stdout, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = childEnd, &p.stderr
	// A terminal sends Ctrl-C to a whole group. In its own, the child is
	// stopped by its parent and does not seem to have crashed.
	cmd.SysProcAttr = attributes()
	if p.Stdin, err = cmd.StdinPipe(); err == nil {
		started := make(chan error)
		go p.run(started)
		err = <-started
	}
	if err != nil {
		stdout.Close()
		return nil, fmt.Errorf("start %s: %w", cmd.Path, err)
	}
	return p, nil
}

// run keeps to one thread, as Linux kills the child when the thread that started it ends.
func (p *Process) run(started chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(p.exited)
	if err := p.cmd.Start(); err != nil {
		started <- err
		return
	}
	p.group = new(groupOf(p.cmd.Process.Pid))
	started <- nil
	_ = p.cmd.Wait() // Stop reads the outcome from cmd.ProcessState.

	p.mu.Lock()
	defer p.mu.Unlock()
	p.group.release()
	p.group = nil
}

// Exited is closed when the child has ended.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// Interrupt is Stop for a child that is first given time to end by itself.
func (p *Process) Interrupt(patience time.Duration) Exit {
	p.signal(group.interrupt)
	select {
	case <-p.exited:
	case <-time.After(patience):
	}
	return p.Stop()
}

// Stop kills the child if it is still running, waits for it, and reports how
// it ended. It may be called more than once.
func (p *Process) Stop() Exit {
	p.signal(group.kill)
	_ = p.cmd.Process.Kill() // in case it is outside its group; it fails only if it has exited
	<-p.exited
	p.stdout.Close()
	return Exit{Status: p.cmd.ProcessState.String(), Output: p.stderr.String()}
}

// signal reaches the child's whole group, as it may be a script that runs the real program.
func (p *Process) signal(send func(group)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.group != nil {
		send(*p.group)
	}
}

// Exit says how a child ended.
type Exit struct {
	Status string // "exit status 2", "signal: killed"
	Output string // the end of its error output
}

func (e Exit) String() string { return e.Status + "; last output:\n" + e.Output }
