package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"storyshelf/backend/child"
	"storyshelf/backend/llm/internal/wire"
	"storyshelf/backend/story"
)

// conn is one worker process. It serves one exchange at a time.
type conn struct {
	process *child.Process
	replies chan wire.Reply // closed when the worker's output ends
	lastID  int
}

// deathError reports a worker that ended without finishing a request.
type deathError struct {
	exit    child.Exit
	working bool // it had taken the request up
}

func (e *deathError) Error() string { return "the model worker ended: " + e.exit.String() }

func dial() (*conn, error) {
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
	c := &conn{process: process, replies: make(chan wire.Reply)}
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

// send ignores failure: only a dead worker refuses input, and its replies end.
func (c *conn) send(request wire.Request) {
	_ = json.NewEncoder(c.process.Stdin).Encode(request)
}

// exchange sends a request and returns its last reply. When ctx ends it does
// not wait for the worker to stop; the next exchange skips what is left over.
func (c *conn) exchange(ctx context.Context, request wire.Request, onUpdate func(story.Update)) (wire.Reply, error) {
	c.lastID++
	request.ID = c.lastID
	c.send(request)
	for working := false; ctx.Err() == nil; {
		select {
		case <-ctx.Done():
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
