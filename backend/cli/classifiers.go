package cli

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"storyshelf/backend/genre/teach"
	"storyshelf/backend/shelf"
)

// switchCommand makes a command that changes which classifier is in use.
func (c *cli) switchCommand(use, summary string, change func(teach.Teacher, context.Context) error) *cobra.Command {
	return &cobra.Command{
		Use:   use,
		Short: summary,
		Args:  cobra.NoArgs,
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
			if err := change(s.Teacher, ctx); err != nil {
				return err
			}
			if err := s.Teacher.Retag(ctx, c.progress); err != nil {
				return err
			}
			return c.showTeaching(ctx, s)
		}),
	}
}

func (c *cli) useClassifierCommand() *cobra.Command {
	var version int
	command := c.switchCommand("use VERSION", "Put any version of the classifier to use", func(t teach.Teacher, ctx context.Context) error {
		return t.UseClassifier(ctx, version)
	})
	command.Args = func(_ *cobra.Command, args []string) (err error) {
		if len(args) == 1 {
			if version, err = strconv.Atoi(args[0]); err == nil {
				return nil
			}
		}
		return errors.New("give one number, of those that `storyshelf genres versions` lists")
	}
	return command
}

func (c *cli) classifierVersionsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "versions",
		Short: "List the classifier's versions",
		Args:  cobra.NoArgs,
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
			lineage, err := s.Teacher.Lineage(ctx)
			if err != nil {
				return err
			}
			rows := [][]string{{"VERSION", "APPLIED", "MADE BY"}}
			for _, version := range lineage.Versions {
				row := []string{strconv.Itoa(version.Version), "", version.Summary}
				if version.InUse {
					row[0] += " (in use)"
				}
				if at, err := time.Parse(time.RFC3339, version.AppliedAt); err == nil {
					row[1] = at.Local().Format("2006-01-02 15:04")
				}
				if rows = append(rows, row); c.json {
					c.result(version, "")
				}
			}
			if !c.json {
				c.table(rows)
			}
			return nil
		}),
	}
}
