package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/library/desk"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// edit changes stories, and returns them.
type edit func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error)

// editing makes a command of an edit, which says a line about each story.
func (c *cli) editing(change edit, say func(story.Story) string) func(*cobra.Command, []string) {
	return c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
		changed, err := change(ctx, s, args)
		if err != nil {
			return err
		}
		for _, each := range changed {
			c.result(each, say(each))
		}
		return nil
	})
}

func (c *cli) removeCommand() *cobra.Command {
	var withChats bool
	command := &cobra.Command{
		Use:   "remove STORY…",
		Short: "Take stories out of the library, leaving their files alone",
		Args:  cobra.MinimumNArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, names []string) error {
			chats, err := s.Desk.ChatsAbout(ctx, names)
			if err != nil {
				return err
			}
			removed, err := s.Desk.Remove(ctx, names...)
			if err != nil {
				return err
			}
			for _, each := range removed {
				c.result(each, "Removed "+each.Title+".")
			}
			return c.settleChats(ctx, s, chats, withChats)
		}),
	}
	command.Flags().BoolVar(&withChats, "chats", false, "remove the saved chats about them too")
	return command
}

// settleChats removes the chats about removed stories, or says how to. Either way
// it speaks on standard error, as each line of the results is a story.
func (c *cli) settleChats(ctx context.Context, s *shelf.Shelf, chats []story.Chat, removing bool) error {
	if len(chats) == 0 {
		return nil
	}
	var ids []string
	for _, chat := range chats {
		ids = append(ids, chat.ID)
	}
	count := english.Plural(len(chats), "saved chat", "")
	if !removing {
		c.note(fmt.Sprintf("Kept %s about what was removed, quotations included; to remove %s: storyshelf chats remove %s",
			count, english.PluralWord(len(chats), "it", "them"), strings.Join(ids, " ")))
		return nil
	}
	if err := s.Library.RemoveChats(ctx, ids); err != nil {
		return err
	}
	c.note("Removed " + count + " too.")
	return nil
}

func (c *cli) renameCommand() *cobra.Command {
	var (
		names  desk.Names
		author string
	)
	command := &cobra.Command{
		Use:   "rename STORY [TITLE]",
		Short: "Give a story a title or an author that edits to its file leave alone",
		Args: func(command *cobra.Command, args []string) error {
			if len(args) == 2 {
				names.Title = &args[1]
			}
			if !command.Flags().Changed("author") {
				return cobra.ExactArgs(2)(command, args)
			}
			names.Author = &author
			return cobra.RangeArgs(1, 2)(command, args)
		},
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				return s.Desk.Rename(ctx, args[0], names)
			},
			func(s story.Story) string {
				if names.Author == nil {
					return "It is now called " + s.Title + "."
				}
				return "It is now " + s.Title + ", by " + cmp.Or(s.Author, "no named author") + "."
			}),
	}
	command.Flags().StringVar(&author, "author", "", "the author's `NAME`, or \"\" for none")
	return command
}

func (c *cli) labelCommand() *cobra.Command {
	var removing bool
	command := &cobra.Command{
		Use:   "label STORY LABEL…",
		Short: "Give a story labels of your own, such as shortlist",
		Args:  cobra.MinimumNArgs(2),
		Run: c.editing(
			func(ctx context.Context, s *shelf.Shelf, args []string) ([]story.Story, error) {
				if removing {
					return s.Desk.Label(ctx, args[:1], nil, args[1:])
				}
				return s.Desk.Label(ctx, args[:1], args[1:], nil)
			},
			func(s story.Story) string { return s.Title + ": " + cmp.Or(strings.Join(s.Labels, ", "), "no labels") }),
	}
	command.Flags().BoolVar(&removing, "remove", false, "take the labels off instead")
	return command
}
