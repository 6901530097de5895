package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) chaptersCommand() *cobra.Command {
	var (
		words, title     string
		at, join, rename int
		take, keep       bool
	)
	command := &cobra.Command{Use: "chapters STORY", Short: "List a story's chapters, or correct them"}
	flags := command.Flags()
	command.Args = func(command *cobra.Command, args []string) error {
		if flags.Changed("title") && !flags.Changed("start-at") && !flags.Changed("start-byte") && !flags.Changed("rename") {
			return errors.New("--title goes with --start-at, --start-byte or --rename")
		}
		return cobra.ExactArgs(1)(command, args)
	}
	change := func(ctx context.Context, s *shelf.Shelf, name string) (story.Contents, error) {
		switch {
		case flags.Changed("start-at"):
			return s.Desk.StartChapterAtWords(ctx, name, words, title)
		case flags.Changed("start-byte"):
			return s.Desk.StartChapter(ctx, name, at, title)
		case flags.Changed("join"):
			return s.Desk.JoinChapter(ctx, name, join)
		case flags.Changed("rename"):
			return s.Desk.RenameChapter(ctx, name, rename, title)
		case take || keep:
			return s.Desk.AnswerOffer(ctx, name, take)
		}
		return s.Desk.Contents(ctx, name)
	}
	command.Run = c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
		contents, err := change(ctx, s, args[0])
		if err == nil {
			c.result(contents, describeContents(contents))
		}
		return err
	})
	flags.StringVar(&words, "start-at", "", "start a chapter at the paragraph that opens with these `WORDS`")
	flags.IntVar(&at, "start-byte", 0, "start a chapter at the paragraph that holds this `BYTE`")
	flags.IntVar(&join, "join", 0, "join chapter `N` with the one before; the first becomes front matter")
	flags.IntVar(&rename, "rename", 0, "give chapter `N` the --title")
	flags.StringVar(&title, "title", "", "the `TITLE` of the chapter that is started or renamed")
	flags.BoolVar(&take, "take-offer", false, "take the better chapters that are on offer")
	flags.BoolVar(&keep, "decline-offer", false, "keep the chapters that the story has")
	command.MarkFlagsMutuallyExclusive("start-at", "start-byte", "join", "rename", "take-offer", "decline-offer")
	return command
}

func describeContents(contents story.Contents) string {
	parts := []string{contents.Title, listChapters(contents.Chapters, contents.Length), strings.Join(contents.Notes, " ")}
	if contents.Offered != nil {
		parts = append(parts, "These chapters look better:", listChapters(contents.Offered, contents.Length),
			fmt.Sprintf("`storyshelf chapters %s --take-offer` takes them, and --decline-offer keeps the others.", contents.StoryID))
	}
	return paragraphs(parts...)
}

func listChapters(chapters []story.Chapter, length int) string {
	var lines []string
	if chapters[0].Start > 0 {
		lines = append(lines, "      (front matter)")
	}
	for i, chapter := range chapters {
		lines = append(lines, fmt.Sprintf("%4d  %s", i+1, chapter.Title))
	}
	if chapters[len(chapters)-1].End < length {
		lines = append(lines, "      (back matter)")
	}
	return strings.Join(lines, "\n")
}
