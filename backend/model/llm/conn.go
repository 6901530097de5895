package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"storyshelf/backend/internal/child"
	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

// conn is one worker process. It serves one exchange at a time.
type conn struct {
	process  *child.Process
	pid      int
	patience time.Duration     // for a worker that does nothing
	outbox   chan wire.Request // holds the latest that is yet to be written
	replies  chan wire.Reply   // closed when the worker's output ends
	lastID   int
}

// deathError reports a worker that ended without finishing a request.
type deathError struct {
	exit    child.Exit
	working bool // it had taken the request up
	stalled bool // it was killed for doing nothing
}

func (e *deathError) Error() string { return "the model worker ended: " + e.exit.String() }

// explainDeath puts a deathError into words, and returns any other error as it is.
func explainDeath(err error, work, remedy string) error {
	died, ok := errors.AsType[*deathError](err)
	switch {
	case !ok:
		return err
	case died.stalled:
		return story.Errorf(story.CodeWorkerDied, "%s stopped responding, and was shut down; %s.", work, remedy).Because(err)
	default:
		return story.Errorf(story.CodeWorkerDied, "%s stopped unexpectedly, perhaps for lack of memory; %s.", work, remedy).Because(err)
	}
}

func dial(patience time.Duration) (*conn, error) {
	executable, err := os.Executable()
	if err != nil {
		return nil, fmt.Errorf("find the executable: %w", err)
	}
	cmd := exec.Command(executable, WorkerArg) //nolint:noctx // The worker outlives the call that starts it.
	// Stack dumps would push the reason for a crash out of the kept output.
	cmd.Env = append(os.Environ(), "GOTRACEBACK=none", "GGML_NO_BACKTRACE=1")
	process, err := child.Start(cmd)
	if err != nil {
		return nil, err
	}
	c := &conn{process: process, pid: cmd.Process.Pid, patience: patience, outbox: make(chan wire.Request, 1), replies: make(chan wire.Reply)}
	go c.transmit()
	go c.receive()
	return c, nil
}

func (c *conn) receive() {
	defer close(c.replies)
	for decoder := json.NewDecoder(c.process.Stdout); ; {
		var reply wire.Reply
		if decoder.Decode(&reply) != nil {
			return
		}
		c.replies <- reply
	}
}

// transmit ignores failure: only a dead worker refuses input, and its replies end.
func (c *conn) transmit() {
	for {
		select {
		case request := <-c.outbox:
			_ = json.NewEncoder(c.process.Stdin).Encode(request)
		case <-c.process.Exited():
			return
		}
	}
}

// send never waits, as a stalled worker's input fills up. It may drop the request
// before this one, which this one would stop in any case.
func (c *conn) send(request wire.Request) {
	select {
	case <-c.outbox:
	default:
	}
	c.outbox <- request
}

// exchange sends a request and returns its last reply. When ctx ends it does
// not wait for the worker to stop; the next exchange skips what is left over.
func (c *conn) exchange(ctx context.Context, request wire.Request, onUpdate func(story.Update)) (wire.Reply, error) {
	c.lastID++
	request.ID = c.lastID
	c.send(request)
	watchdog, looks := newWatchdog(c.pid), time.Tick(c.patience/stallLooks)
	for working := false; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-looks:
			if watchdog.stalled() {
				return wire.Reply{}, &deathError{exit: c.close(), working: working, stalled: true}
			}
		case reply, alive := <-c.replies:
			switch {
			case !alive:
				return reply, &deathError{exit: c.close(), working: working}
			case reply.ID != request.ID:
				continue
			case reply.Error != nil:
				return reply, c.failure(reply.Error)
			case reply.Done:
				return reply, nil
			case reply.Update != nil && onUpdate != nil:
				onUpdate(*reply.Update)
			}
			working = true
			watchdog.heard()
		}
	}
	c.send(wire.Request{Op: wire.OpStop})
	return wire.Reply{}, ctx.Err()
}

// failure ends a worker that has failed and attaches its log, the only place
// where llama.cpp gives reasons. A request that was merely refused harms nothing.
func (c *conn) failure(err *story.Error) error {
	if err.Code == story.CodeInvalid {
		return err
	}
	return err.Because(errors.New(c.close().Output))
}

func (c *conn) close() child.Exit {
	exit := c.process.Stop()
	for range c.replies {
		// Draining lets receive return.
	}
	return exit
}
