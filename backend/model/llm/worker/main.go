// Package worker is the process that runs llama.cpp, and the only package that
// calls it. Package llm is its client.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"

	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/story"
)

// Main serves requests until standard input closes, and returns an exit code.
// The caller must exit at once: that is what ends any native work in progress.
func Main() int {
	replies, err := claimStdout()
	if err == nil {
		err = (&server{replies: json.NewEncoder(replies)}).serve(os.Stdin)
	}
	if !errors.Is(err, io.EOF) {
		fmt.Fprintln(os.Stderr, "model worker:", err)
		return 1
	}
	return 0
}

type server struct {
	sending sync.Mutex
	replies *json.Encoder

	working sync.Mutex // llama.cpp serves one request at a time
	model   atomic.Pointer[Model]
}

// serve never waits for llama.cpp, so it sees a stop or the end of input at once.
func (s *server) serve(requests io.Reader) error {
	stop := func() {}
	for decoder := json.NewDecoder(requests); ; {
		var request wire.Request
		err := decoder.Decode(&request)
		stop()
		if err != nil {
			return err
		}
		if request.Op != wire.OpStop {
			stop = s.start(request)
		}
	}
}

func (s *server) start(request wire.Request) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	onUpdate := func(update story.Update) { s.send(wire.Reply{ID: request.ID, Update: &update}) }
	go func() {
		s.send(wire.Reply{ID: request.ID})
		if s.model.Load() == nil {
			// Sent before the lock, which a stopped request may hold to finish the load.
			onUpdate(story.Update{Progress: &story.Progress{Step: story.StepLoad}})
		}
		s.working.Lock()
		defer s.working.Unlock()
		reply, err := s.handle(ctx, request, onUpdate)
		if err != nil {
			reply.Error = story.Explain(err)
		}
		reply.ID, reply.Done = request.ID, true
		s.send(reply)
	}()
	return stop
}

func (s *server) handle(ctx context.Context, request wire.Request, onUpdate func(story.Update)) (reply wire.Reply, err error) {
	switch request.Op {
	case wire.OpEngine:
		reply.Engine, err = startEngine(request.Options)
		return reply, err
	case wire.OpQuantize:
		return reply, quantize(request.Options, request.Quantize)
	}

	model := s.model.Load()
	if model == nil {
		if model, err = Load(request.Options); err != nil {
			return reply, err
		}
		s.model.Store(model)
	}
	if request.Op == wire.OpCheck {
		return reply, model.check(ctx)
	}
	if err := model.checkOnce(ctx); err != nil {
		return reply, err
	}
	switch request.Op {
	case wire.OpWarm:
		err = model.warm(ctx, request.Prompt.Preamble)
	case wire.OpInspect:
		reply.Shape, err = model.inspect()
	case wire.OpUnread:
		reply.Unread, err = model.unread(request.Prompt)
	case wire.OpReadAhead:
		err = model.readAhead(ctx, request.Prompt, onUpdate)
	case wire.OpRecall:
		reply.Recalled, err = model.recall(ctx, request.Prompt)
	case wire.OpStep:
		err = model.stepTogether(ctx, request.Prompt.Preamble, request.Answers)
	default:
		reply.Completion, err = model.generate(ctx, request.Prompt, onUpdate)
	}
	return reply, err
}

// send ignores failure: the client has gone, so standard input has closed too.
func (s *server) send(reply wire.Reply) {
	s.sending.Lock()
	defer s.sending.Unlock()
	_ = s.replies.Encode(reply)
}
