package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/ingest"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) queueCommand() *cobra.Command {
	step := func(name, help string, change func(context.Context, *shelf.Shelf) error) *cobra.Command {
		return &cobra.Command{
			Use: name, Short: help, Args: cobra.NoArgs,
			Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
				if err := change(ctx, s); err != nil {
					return err
				}
				return c.showQueue(ctx, s, args)
			}),
		}
	}
	command := &cobra.Command{
		Use:   "queue",
		Short: "Show what waits to be read or indexed, and the files that failed",
		Args:  cobra.NoArgs,
		Run:   c.onShelf(c.showQueue),
	}
	command.AddCommand(
		step("pause", "Stop indexing until it is resumed", func(ctx context.Context, s *shelf.Shelf) error { return s.Library.PauseQueue(ctx) }),
		step("resume", "Finish whatever was paused, cancelled or cut short", c.finishQueue),
		step("cancel", "Empty the queue; stored stories stay, to be found by their words", func(ctx context.Context, s *shelf.Shelf) error { return s.Library.CancelQueue(ctx) }),
	)
	return command
}

func (c *cli) finishQueue(ctx context.Context, s *shelf.Shelf) error {
	if err := s.Library.ResumeQueue(ctx); err != nil {
		return err
	}
	if err := s.Importer.Resume(ctx, ingest.Reporter{Progress: c.progress, Addition: func(story.Addition) {}}); err != nil {
		return err
	}
	if queue, err := s.Library.Queue(ctx); err == nil && queue.Files > 0 {
		c.note("Another Storyshelf is adding files; resume again when it has finished.")
	}
	return s.Index(ctx, c.progress)
}

func (c *cli) showQueue(ctx context.Context, s *shelf.Shelf, _ []string) error {
	queue, err := s.Library.Queue(ctx)
	if err != nil {
		return err
	}
	failures, err := s.Library.Failures(ctx)
	if err != nil {
		return err
	}
	lines := []string{"Nothing is waiting."}
	if queue.Files+queue.Stories > 0 {
		lines[0] = fmt.Sprintf("Waiting: %s to read, and %s to index.", english.Plural(queue.Files, "file", ""), english.Plural(queue.Stories, "story", ""))
	}
	if queue.Paused {
		lines = append(lines, "Indexing is paused; `storyshelf queue resume` goes on.")
	}
	if queue.Cancelled > 0 {
		lines = append(lines, fmt.Sprintf("Indexing was cancelled for %s; `storyshelf queue resume` finishes it.", english.Plural(queue.Cancelled, "story", "")))
	}
	for _, failure := range failures {
		lines = append(lines, "", failure.Path, "  "+failure.Error)
	}
	c.result(struct {
		story.Queue
		Failures []story.Failure `json:"failures"`
	}{queue, failures}, strings.Join(lines, "\n"))
	return nil
}
