package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/jsonl"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// responder prints the response to one question.
type responder func(ctx context.Context, s *shelf.Shelf, q story.Question) error

// questionCommand completes a command that takes one question, or a file of them.
func (c *cli) questionCommand(command *cobra.Command, single, batched responder) *cobra.Command {
	var (
		q     story.Question
		batch string
	)
	scopeFlags(command, &q.Scope)
	command.Flags().BoolVar(&q.AllowSpoilers, "allow-spoilers", false, "lift the stories' spoiler limits for this run")
	command.Flags().StringVar(&batch, "batch", "", "a `FILE` with a {\"question\", \"story\"} object on each line; - for standard input")
	command.Args = func(_ *cobra.Command, words []string) error {
		if (len(words) == 0) == (batch == "") {
			return errors.New("give either a question or --batch FILE")
		}
		return nil
	}
	command.Run = c.onShelf(func(ctx context.Context, s *shelf.Shelf, words []string) error {
		if batch != "" {
			return c.runBatch(ctx, s, batch, q, batched)
		}
		q.Text = strings.Join(words, " ")
		return single(ctx, s, q)
	})
	return command
}

type batchLine struct{ Question, Story string }

// runBatch prints one result for each line, even for one that fails.
func (c *cli) runBatch(ctx context.Context, s *shelf.Shelf, path string, flags story.Question, respond responder) error {
	file, err := openBatch(ctx, path)
	if err != nil {
		return story.Errorf(story.CodeInvalid, "%s cannot be opened; check its name and folder.", path).Because(err)
	}
	defer file.Close()
	for line, err := range jsonl.Read[batchLine](path, file) {
		q := flags
		q.Text = line.Value.Question
		if err == nil {
			q.Scope, err = narrow(ctx, s, flags.Scope, line.Value.Story)
		}
		if err == nil {
			err = respond(ctx, s, q)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			c.fail(err)
		}
	}
	return nil
}

// openBatch opens a file, or for "-" standard input. A read of that cannot be
// interrupted, so it goes through a pipe that can.
func openBatch(ctx context.Context, path string) (io.ReadCloser, error) {
	if path != "-" {
		return os.Open(path)
	}
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(writer, os.Stdin)
		writer.CloseWithError(err)
	}()
	return reader, nil
}

// narrow limits scope to one line's story, which may not lie outside it.
func narrow(ctx context.Context, s *shelf.Shelf, scope story.Scope, name string) (story.Scope, error) {
	if name == "" {
		return scope, nil
	}
	named, err := s.Desk.List(ctx, story.Scope{Stories: []string{name}})
	if err != nil {
		return scope, err
	}
	allowed, err := s.Desk.List(ctx, scope)
	if err != nil {
		return scope, err
	}
	if !slices.ContainsFunc(allowed, func(candidate story.Story) bool { return candidate.ID == named[0].ID }) {
		return scope, story.Errorf(story.CodeInvalid, "“%s” is outside the scope given on the command line; widen it or drop the line.", name)
	}
	scope.Stories = []string{named[0].ID}
	return scope, nil
}
