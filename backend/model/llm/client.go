// Package llm runs the chat model in a child process of the same binary, so
// that a native crash or an out-of-memory kill costs one answer, not the app.
package llm

import (
	"context"
	"os"
	"strings"
	"time"

	"storyshelf/backend/model/llm/internal/wire"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// WorkerArg is the first argument with which the binary must run worker.Main.
const WorkerArg = "model-worker"

// Options say which model to run, and how.
type Options = wire.Options

// Client is the chat model. Calls from several goroutines take turns.
type Client struct {
	options  Options
	patience time.Duration   // for a stalled worker
	open     context.Context // ends at Close
	close    context.CancelFunc

	turn   chan struct{} // its one slot guards the fields below
	worker *conn
	loaded os.FileInfo // the model file as the worker was first asked to load it
}

// New returns a client that starts its worker when it is first needed.
func New(options Options) *Client {
	c := &Client{options: options, patience: stallPatience, turn: make(chan struct{}, 1)}
	c.open, c.close = context.WithCancel(context.Background())
	return c
}

// Warm loads the model and reads the preamble, ahead of the first question.
func (c *Client) Warm(ctx context.Context, preamble []talk.Message) error {
	_, err := c.call(ctx, wire.Request{Op: wire.OpWarm, Prompt: talk.Prompt{Preamble: preamble}}, nil)
	return err
}

// Check asks for a known answer, even of a model that has given it before.
func (c *Client) Check(ctx context.Context) error {
	_, err := c.call(ctx, wire.Request{Op: wire.OpCheck}, nil)
	return err
}

// Generate replies to a prompt, and tells onUpdate, if there is one, of its
// progress and of each piece of text. With an error it returns the text so far.
// Cancelling ctx returns at once and leaves the model loaded.
func (c *Client) Generate(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (talk.Completion, error) {
	var text strings.Builder
	reply, err := c.call(ctx, wire.Request{Op: wire.OpGenerate, Prompt: prompt}, func(update story.Update) {
		text.WriteString(update.Text)
		if onUpdate != nil {
			onUpdate(update)
		}
	})
	if err != nil {
		return talk.Completion{Text: text.String()}, err
	}
	return reply.Completion, nil
}

// Unread returns how many tokens of a prompt's Section are not yet kept on disk.
func (c *Client) Unread(ctx context.Context, prompt talk.Prompt) (int, error) {
	reply, err := c.call(ctx, wire.Request{Op: wire.OpUnread, Prompt: prompt}, nil)
	return reply.Unread, err
}

// ReadAhead reads a prompt's Section and keeps the state, going on from where it was last stopped.
func (c *Client) ReadAhead(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) error {
	_, err := c.call(ctx, wire.Request{Op: wire.OpReadAhead, Prompt: prompt}, onUpdate)
	return err
}

// Recall reports whether Generate would be spared reading a prompt's Known text,
// because it was read ahead or was in the last prompt.
func (c *Client) Recall(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) (bool, error) {
	reply, err := c.call(ctx, wire.Request{Op: wire.OpRecall, Prompt: prompt}, onUpdate)
	return reply.Recalled, err
}

// Step decodes one token for each of up to 16 answers at once, for the caller to time.
func (c *Client) Step(ctx context.Context, preamble []talk.Message, answers int) error {
	_, err := c.call(ctx, wire.Request{Op: wire.OpStep, Prompt: talk.Prompt{Preamble: preamble}, Answers: answers}, nil)
	return err
}

// Engine reports on llama.cpp. It needs no model file.
func (c *Client) Engine(ctx context.Context) (talk.Engine, error) {
	reply, err := c.call(ctx, wire.Request{Op: wire.OpEngine}, nil)
	return reply.Engine, err
}

// Inspect measures the GGUF model at path, in a worker of its own.
func Inspect(ctx context.Context, libDir, path string) (talk.ModelShape, error) {
	c := New(Options{LibDir: libDir, ModelPath: path, ContextSize: 256})
	defer c.Close()
	reply, err := c.call(ctx, wire.Request{Op: wire.OpInspect}, nil)
	return reply.Shape, err
}

// Close cancels every call, present and future, and ends the worker.
func (c *Client) Close() error {
	c.close()
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	c.dismiss()
	return nil
}
