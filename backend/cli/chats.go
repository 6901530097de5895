package cli

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) chatsCommand() *cobra.Command {
	var allowSpoilers bool
	show := &cobra.Command{
		Use:   "show CHAT",
		Short: "Print a chat, by id",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			chat, err := s.Library.Chat(ctx, args[0])
			if err != nil {
				return err
			}
			if !allowSpoilers {
				chat = chat.WithoutSpoilers("(This answer saw past your spoiler limit; add --allow-spoilers to read it.)")
			}
			c.result(chat, describeChat(chat))
			return nil
		}),
	}
	show.Flags().BoolVar(&allowSpoilers, "allow-spoilers", false, "also print the answers that saw past a spoiler limit")
	export := &cobra.Command{
		Use:   "export CHAT [FILE]",
		Short: "Write a chat with its quotations as Markdown, to a file or standard output",
		Args:  cobra.RangeArgs(1, 2),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			return c.exportChat(ctx, s, args, allowSpoilers)
		}),
	}
	export.Flags().BoolVar(&allowSpoilers, "allow-spoilers", false, "also write the answers that saw past a spoiler limit")
	command := &cobra.Command{Use: "chats", Short: "List, search, rename, remove and export saved chats", Args: cobra.NoArgs, Run: c.onShelf(c.listChats)}
	command.AddCommand(&cobra.Command{
		Use:   "list [WORDS]",
		Short: "List the chats, or those that hold all of the words, newest first",
		Run:   c.onShelf(c.listChats),
	}, show, &cobra.Command{
		Use:   "rename CHAT TITLE",
		Short: "Give a chat a title",
		Args:  cobra.ExactArgs(2),
		Run:   c.onShelf(c.renameChat),
	}, &cobra.Command{
		Use:   "remove CHAT…",
		Short: "Delete chats for good",
		Args:  cobra.MinimumNArgs(1),
		Run:   c.onShelf(c.removeChats),
	}, export)
	return command
}

func (c *cli) listChats(ctx context.Context, s *shelf.Shelf, words []string) error {
	search := terms.OneLine(strings.Join(words, " "))
	chats, err := s.Library.Chats(ctx, search)
	switch {
	case err != nil:
		return err
	case c.json:
		for _, chat := range chats {
			c.result(chat, "")
		}
	case len(chats) == 0 && search != "":
		c.note("No chat holds all of those words; `storyshelf chats list` shows every chat.")
	case len(chats) == 0:
		c.note("No chat is saved; start one with `storyshelf ask --save QUESTION`.")
	default:
		c.table(chatRows(chats, search != ""))
	}
	return nil
}

func chatRows(chats []story.Chat, searched bool) [][]string {
	rows := [][]string{{"ID", "LAST ASKED", "TITLE"}}
	if searched {
		rows[0] = append(rows[0], "MATCH")
	}
	for _, chat := range chats {
		updated, _ := time.Parse(time.RFC3339, chat.UpdatedAt) // the library wrote it
		rows = append(rows, []string{chat.ID, updated.Local().Format("2006-01-02 15:04"), chat.Title, chat.Match}[:len(rows[0])])
	}
	return rows
}

func describeChat(chat story.Chat) string {
	parts := []string{chat.Title}
	for _, turn := range chat.Turns {
		parts = append(parts, "Q: "+terms.OneLine(turn.Question.Text), strings.TrimRight(describeAnswer(turn.Answer), "\n"))
	}
	return strings.Join(parts, "\n\n")
}

func (c *cli) renameChat(ctx context.Context, s *shelf.Shelf, args []string) error {
	if err := s.Desk.RenameChat(ctx, args[0], args[1]); err != nil {
		return err
	}
	chat, err := listedChat(ctx, s, args[0])
	if err == nil {
		c.result(chat, "It is now called "+chat.Title+".")
	}
	return err
}

// removeChats finds every chat first, so that a mistyped id removes nothing.
func (c *cli) removeChats(ctx context.Context, s *shelf.Shelf, ids []string) (err error) {
	chats := make([]story.Chat, len(ids))
	for i, id := range ids {
		if chats[i], err = listedChat(ctx, s, id); err != nil {
			return err
		}
	}
	if err := s.Library.RemoveChats(ctx, ids); err != nil {
		return err
	}
	for _, chat := range chats {
		c.result(chat, "Removed the chat “"+chat.Title+"”.")
	}
	return nil
}

func (c *cli) exportChat(ctx context.Context, s *shelf.Shelf, args []string, allowSpoilers bool) error {
	if len(args) == 2 && args[1] != "-" {
		return c.wrote(args[1], s.Desk.ExportChat(ctx, args[0], args[1], allowSpoilers))
	}
	markdown, err := s.Desk.ChatMarkdown(ctx, args[0], allowSpoilers)
	if err == nil {
		c.result(map[string]string{"markdown": markdown}, strings.TrimSuffix(markdown, "\n"))
	}
	return err
}

// listedChat returns a chat as a list shows it, without its turns.
func listedChat(ctx context.Context, s *shelf.Shelf, id string) (story.Chat, error) {
	chat, err := s.Library.Chat(ctx, id)
	chat.Turns = nil
	return chat, err
}
