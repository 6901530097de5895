package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) listCommand() *cobra.Command {
	var scope story.Scope
	command := &cobra.Command{
		Use:   "list",
		Short: "List the stories in the library",
		Args:  cobra.NoArgs,
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
			stories, err := s.Desk.List(ctx, scope)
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
	case len(stories) == 0 && scope.Label != "":
		c.note(fmt.Sprintf("No story in that scope is labelled “%s”; `storyshelf list` shows the labels.", scope.Label))
	case len(stories) == 0 && scope.Genre != "":
		c.note(fmt.Sprintf("No story is tagged “%s”; `storyshelf genres` lists the genres.", scope.Genre))
	case len(stories) == 0:
		c.note("The library is empty; fill it with `storyshelf add PATH` or `storyshelf add --samples`.")
	default:
		rows := [][]string{{"ID", "TITLE", "AUTHOR", "WORDS", "GENRE", "STATE", "LABELS"}}
		for _, s := range stories {
			rows = append(rows, []string{s.ID, s.Title, s.Author, humanize.Comma(int64(s.Words)), describeTags(s), string(s.State), strings.Join(s.Labels, ", ")})
		}
		c.table(rows)
	}
}

func (c *cli) showCommand() *cobra.Command {
	var version int
	command := &cobra.Command{
		Use:   "show STORY",
		Short: "Print a story, by id or title",
		Args:  cobra.ExactArgs(1),
	}
	command.Run = c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
		doc, err := s.Desk.Show(ctx, args[0])
		if err == nil && command.Flags().Changed("at") {
			doc, err = s.Desk.ShowVersion(ctx, doc.ID, version)
		}
		if err == nil {
			c.result(doc, titlePage(doc)+"\n"+doc.Text)
		}
		return err
	})
	command.Flags().IntVar(&version, "at", 0, "as it was in this `VERSION` of its history")
	return command
}

func titlePage(doc story.Document) string {
	var page strings.Builder
	fmt.Fprintln(&page, doc.Title)
	if doc.Author != "" {
		fmt.Fprintln(&page, "by", doc.Author)
	}
	if len(doc.Chapters) > 1 {
		fmt.Fprintf(&page, "\n%s\n", listChapters(doc.Chapters, len(doc.Text)))
	}
	return page.String()
}
