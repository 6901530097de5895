package cli

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) modelsCommand() *cobra.Command {
	list := c.onShelf(func(_ context.Context, s *shelf.Shelf, _ []string) error {
		c.listModels(s.Models.List(), s.Machine())
		return nil
	})
	command := &cobra.Command{Use: "models", Short: "List, download, switch, add and remove models", Args: cobra.NoArgs, Run: list}
	command.AddCommand(
		&cobra.Command{Use: "list", Short: "List the models, with their sizes, licences, memory and speed", Args: cobra.NoArgs, Run: list},
		&cobra.Command{
			Use: "pull MODEL…", Short: "Download models; Ctrl+C pauses, and pulling again resumes",
			Args: cobra.MinimumNArgs(1), Run: c.onEachModel(c.pullModel),
		},
		&cobra.Command{
			Use: "remove MODEL…", Short: "Delete models, or their unfinished downloads",
			Args: cobra.MinimumNArgs(1), Run: c.onEachModel(c.removeModel),
		},
		c.useModelCommand(), c.addModelCommand(),
	)
	return command
}

// onEachModel lets a model fail alone.
func (c *cli) onEachModel(act func(ctx context.Context, s *shelf.Shelf, id string) error) func(*cobra.Command, []string) {
	return c.onShelf(func(ctx context.Context, s *shelf.Shelf, ids []string) error {
		for _, id := range ids {
			if err := act(ctx, s, id); ctx.Err() != nil {
				return err
			} else if err != nil {
				c.fail(err)
			}
		}
		return nil
	})
}

// introduce gives a model's licence and any warning before it is downloaded.
func (c *cli) introduce(m story.Model) {
	if !m.Installed && !m.Added {
		c.note(fmt.Sprintf("Setting up %s (%s to download; licence: %s).", m.Name, size(m.DownloadBytes), m.Licence))
	}
	c.noteOnce(m.Warning)
}

func (c *cli) pullModel(ctx context.Context, s *shelf.Shelf, id string) error {
	model, err := s.Models.Describe(id)
	if err != nil {
		return err
	}
	c.introduce(model)
	if err := s.Models.Pull(ctx, id, c.progress); err != nil {
		return err
	}
	return c.reportModel(s, id, "%s is installed.")
}

func (c *cli) removeModel(_ context.Context, s *shelf.Shelf, id string) error {
	was, err := s.Models.Remove(id)
	if err != nil {
		return err
	}
	if freed := was.DiskBytes + was.PartialBytes; freed > 0 {
		c.result(was, fmt.Sprintf("Removed %s, which frees %s.", was.ID, size(freed)))
	} else {
		c.result(was, was.ID+" was not installed.")
	}
	return nil
}

func (c *cli) useModelCommand() *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use: "use MODEL", Short: "Make an installed chat model or embedder the current one", Args: cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			if err := s.Models.Use(ctx, story.ModelChoice{ID: args[0], Force: force}); err != nil {
				return err
			}
			if model, _ := s.Models.Describe(args[0]); model.Role == story.ModelEmbedder {
				if err := s.Index(ctx, c.progress); err != nil {
					return err
				}
			}
			return c.reportModel(s, args[0], "Now using %s.")
		}),
	}
	command.Flags().BoolVar(&force, "force", false, "load it even if it may not fit in memory")
	return command
}

func (c *cli) addModelCommand() *cobra.Command {
	var own story.OwnModel
	command := &cobra.Command{
		Use: "add PATH", Short: "Add a GGUF file, a safetensors folder, or a copy of another machine's model folder", Args: cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			own.Path = args[0]
			added, err := s.Models.Add(ctx, own, c.progress)
			for _, model := range added {
				c.result(model, fmt.Sprintf("Added %s (%s).", model.ID, size(model.DiskBytes)))
			}
			return err
		}),
	}
	flags := command.Flags()
	flags.StringVar(&own.Name, "name", "", "the model's `NAME`, in place of its file's")
	flags.StringVar(&own.Precision, "precision", "", "for a chat model's safetensors: int8 (the default), int4 or f16")
	flags.StringVar(&own.QueryPrefix, "query-prefix", "", "the `TEXT` that an embedder expects before a question")
	flags.StringVar(&own.PassagePrefix, "passage-prefix", "", "the `TEXT` that an embedder expects before a passage")
	flags.StringVar((*string)(&own.Pooling), "pooling", "", "an embedder's pooling: mean or cls")
	return command
}

func (c *cli) reportModel(s *shelf.Shelf, id, format string) error {
	model, err := s.Models.Describe(id)
	if err == nil {
		c.result(model, fmt.Sprintf(format, model.ID))
	}
	return err
}

func size(bytes int64) string {
	if bytes == 0 {
		return "-"
	}
	return humanize.Bytes(uint64(bytes))
}
