package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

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
			if withSamples {
				if err := s.AddSamples(ctx, c.added); err != nil {
					return err
				}
			}
			if err := s.Add(ctx, paths, c.added); err != nil {
				return err
			}
			// Not as a JSON line: there is one of those for each file, and no more.
			if err := s.Index(ctx, c.progress); err != nil {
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
}

func (c *cli) listCommand() *cobra.Command {
	var scope story.Scope
	command := &cobra.Command{
		Use:   "list",
		Short: "List the stories in the library",
		Args:  cobra.NoArgs,
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
			stories, err := s.List(ctx, scope)
			if err == nil {
				c.listed(stories, scope)
			}
			return err
		}),
	}
	scopeFlags(command, &scope)
	return command
}

func (c *cli) listed(stories []story.Story, scope story.Scope) {
	switch {
	case c.json:
		for _, s := range stories {
			c.result(s, "")
		}
	case len(stories) == 0 && scope.Genre != "":
		c.note(fmt.Sprintf("No story is tagged “%s”; `storyshelf genres` lists the genres.", scope.Genre))
	case len(stories) == 0:
		c.note("The library is empty; fill it with `storyshelf add PATH` or `storyshelf add --samples`.")
	default:
		rows := [][]string{{"ID", "TITLE", "AUTHOR", "WORDS", "GENRE"}}
		for _, s := range stories {
			rows = append(rows, []string{s.ID, s.Title, s.Author, humanize.Comma(int64(s.Words)), describeTags(s)})
		}
		c.table(rows)
	}
}

func (c *cli) showCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "show STORY",
		Short: "Print a story, by id or title",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			doc, err := s.Show(ctx, args[0])
			if err == nil {
				c.result(doc, titlePage(doc)+"\n"+doc.Text)
			}
			return err
		}),
	}
}

func titlePage(doc story.Document) string {
	var page strings.Builder
	fmt.Fprintln(&page, doc.Title)
	if doc.Author != "" {
		fmt.Fprintln(&page, "by", doc.Author)
	}
	if len(doc.Chapters) > 1 {
		fmt.Fprintln(&page)
		for i, chapter := range doc.Chapters {
			fmt.Fprintf(&page, "%4d  %s\n", i+1, chapter.Title)
		}
	}
	return page.String()
}

func (c *cli) removeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "remove STORY",
		Short: "Take a story out of the library, leaving its file alone",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			removed, err := s.Remove(ctx, args[0])
			if err == nil {
				c.result(removed, "Removed "+removed.Title+".")
			}
			return err
		}),
	}
}
