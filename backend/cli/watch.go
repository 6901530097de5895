package cli

import (
	"context"
	"sync"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) watchCommand() *cobra.Command {
	var follow bool
	command := &cobra.Command{
		Use:   "watch [FOLDER…]",
		Short: "Have the library follow the files in folders, and list those that it does",
		Long:  "Have the library follow the files in folders, and list those that it does.\nThey are followed while the window is open, or with --follow.",
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, folders []string) error {
			for _, folder := range folders {
				if err := s.Watcher.Watch(ctx, folder); err != nil {
					return err
				}
			}
			if follow {
				return c.follow(ctx, s)
			}
			if len(folders) > 0 {
				c.note("Watched folders are followed while the window is open, or `storyshelf watch --follow` runs.")
			}
			return c.listWatched(ctx, s)
		}),
	}
	command.Flags().BoolVar(&follow, "follow", false, "follow them here until interrupted, and report as add does")
	return command
}

// follow indexes beside the watcher, so that a save never waits for a novel.
func (c *cli) follow(ctx context.Context, s *shelf.Shelf) error {
	c.note("Following the watched folders; Ctrl+C stops.")
	var printing sync.Mutex
	told := 0
	s.Jobs.Observe(func(all []story.Job) {
		printing.Lock()
		defer printing.Unlock()
		for _, job := range all {
			if job.Error != nil && job.ID > told {
				told = job.ID
				c.complain(job.Error.Message)
			}
		}
	})
	s.Jobs.Keep(story.JobIndex, func(ctx context.Context) error { return s.Index(ctx, nil) })
	defer s.Jobs.Close()
	return s.Follow(ctx, func(a story.Addition) {
		printing.Lock()
		defer printing.Unlock()
		c.added(a)
	}, func() { s.TellWindow(ctx) })
}

func (c *cli) unwatchCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "unwatch FOLDER",
		Short: "Stop following a folder; its stories stay",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			if err := s.Watcher.Unwatch(ctx, args[0]); err != nil {
				return err
			}
			return c.listWatched(ctx, s)
		}),
	}
}

func (c *cli) listWatched(ctx context.Context, s *shelf.Shelf) error {
	folders, err := s.Watcher.WatchedFolders(ctx)
	if err == nil && len(folders) == 0 {
		c.note("No folder is watched; add one with `storyshelf watch FOLDER`.")
	}
	for _, folder := range folders {
		if folder.Missing {
			c.result(folder, folder.Path+" (missing)")
		} else {
			c.result(folder, folder.Path)
		}
	}
	return err
}
