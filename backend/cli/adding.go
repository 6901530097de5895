package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"storyshelf/backend/ingest"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) addCommand() *cobra.Command {
	var withSamples bool
	command := &cobra.Command{
		Use:   "add PATH…",
		Short: "Add story files, or the stories in folders",
		Args: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 && !withSamples {
				return errors.New("name a file or a folder, or use --samples")
			}
			return nil
		},
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, paths []string) error {
			var ids []string
			report := ingest.Reporter{Progress: c.progress, Addition: func(a story.Addition) {
				if c.added(a); a.ID != "" {
					ids = append(ids, a.ID)
				}
			}}
			if withSamples {
				if err := s.AddSamples(ctx, report.Addition); err != nil {
					return err
				}
			}
			if err := s.Importer.Add(ctx, paths, report); err != nil || len(ids) == 0 {
				return err
			}
			s.TellWindow(ctx)
			// Not as a JSON line: there is one of those for each story, and no more.
			if err := s.Index(ctx, c.progress, ids...); err != nil {
				c.complain(story.Explain(err).Message)
			}
			return nil
		}),
	}
	command.Flags().BoolVar(&withSamples, "samples", false, "add the six sample stories")
	return command
}

func (c *cli) added(a story.Addition) {
	if a.Status == story.StatusFailed {
		c.result(a, "")
		c.complain(a.Error)
		return
	}
	c.result(a, fmt.Sprintf("%-9s  %s  %s (%s words)", a.Status, a.ID, a.Title, humanize.Comma(int64(a.Words))))
	for _, note := range a.Notes {
		c.note(fmt.Sprintf("%s `storyshelf chapters %s` corrects the chapters.", note, a.ID))
	}
	if a.DraftOf != "" {
		c.note(fmt.Sprintf("That looks like a new draft of %s. `storyshelf draft replace %s` puts it in that one's place, and `storyshelf draft keep %[2]s` keeps both.", a.DraftOf, a.ID))
	}
}

func (c *cli) openCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "open [PATH…]",
		Short: "Open the window, or bring it forward, and add files there",
		Run: func(_ *cobra.Command, paths []string) {
			for i, path := range paths {
				if absolute, err := filepath.Abs(path); err == nil && path != "" {
					paths[i] = absolute
				}
			}
			if err := c.openWindow(paths); err != nil {
				c.fail(err)
			}
		},
	}
}
