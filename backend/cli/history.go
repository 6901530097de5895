package cli

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) historyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "history STORY",
		Short: "List the texts that a story has had, oldest first",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			versions, err := s.Desk.History(ctx, args[0])
			rows := [][]string{{"VERSION", "SAVED", "WORDS", "BY", "PATH"}}
			for _, v := range versions {
				c.result(v, "")
				rows = append(rows, versionRow(v))
			}
			if err == nil && !c.json {
				c.table(rows)
			}
			return err
		}),
	}
}

func versionRow(v story.Version) []string {
	number, saved := strconv.Itoa(v.Version), v.SavedAt
	if v.Current {
		number += " (current)"
	}
	if at, err := time.Parse(time.RFC3339, v.SavedAt); err == nil {
		saved = at.Local().Format(time.DateTime)
	}
	return []string{number, saved, humanize.Comma(int64(v.Words)), string(v.Origin), v.Path}
}

func (c *cli) restoreCommand() *cobra.Command {
	var version int
	return &cobra.Command{
		Use:   "restore STORY VERSION",
		Short: "Make an earlier text current again, and keep the one that it displaces",
		Args: cobra.MatchAll(cobra.ExactArgs(2), func(_ *cobra.Command, args []string) (err error) {
			if version, err = strconv.Atoi(args[1]); err != nil {
				return fmt.Errorf("%q is no version; `storyshelf history` lists their numbers", args[1])
			}
			return nil
		}),
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				restored, err := s.Desk.Restore(ctx, args[0], version)
				if err != nil {
					return nil, err
				}
				if path := restored[0].Path; path != "" {
					c.note(path + " is left as it is. The story follows it again when it is next edited or added.")
				}
				return c.indexed(ctx, s, restored)
			},
			func(s story.Story) string {
				return fmt.Sprintf("%s now has the text of version %d, as version %d.", s.Title, version, s.Version)
			}),
	}
}

// indexed returns stories with a changed text once they are embedded and tagged, as add does.
func (c *cli) indexed(ctx context.Context, s *shelf.Shelf, stories []story.Story) (now []story.Story, err error) {
	s.TellWindow(ctx)
	for _, each := range stories {
		if err := s.Index(ctx, c.progress, each.ID); err != nil {
			c.noteOnce(story.Explain(err).Message) // the change is made, and the queue keeps the rest
		}
		doc, err := s.Desk.Show(context.WithoutCancel(ctx), each.ID)
		if err != nil {
			return nil, err
		}
		now = append(now, doc.Story)
	}
	return now, nil
}
