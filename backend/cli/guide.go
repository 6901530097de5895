package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) guideCommand() *cobra.Command {
	var (
		request  story.GuideRequest
		markdown string
		asItIs   bool
	)
	command := &cobra.Command{
		Use:   "guide STORY…",
		Short: "Have the chat model take notes on a story, and print its pitch, synopsis and outline",
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case command.Flags().Changed("until-chapter") && (request.UntilChapter < 1 || len(args) != 1):
				return errors.New("--until-chapter needs one story and a chapter from 1 up")
			case markdown != "" && len(args) != 1:
				return errors.New("--markdown needs one story")
			}
			return cobra.MinimumNArgs(1)(command, args)
		},
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, names []string) error {
			for _, request.Story = range names {
				var err error
				if !asItIs {
					c.warnOfMemory(s)
					err = s.Guides.Make(ctx, request, c.progress)
				}
				if err == nil {
					err = c.showGuide(ctx, s, request, markdown)
				}
				if ctx.Err() != nil {
					return ctx.Err()
				} else if err != nil {
					c.fail(err)
				}
			}
			return nil
		}),
	}
	command.Flags().IntVar(&request.UntilChapter, "until-chapter", 0, "only up to the end of chapter `N`")
	command.Flags().BoolVar(&request.AllowSpoilers, "allow-spoilers", false, "lift the story's spoiler limit for this run")
	command.Flags().BoolVar(&asItIs, "as-is", false, "take no new notes, and print what is ready")
	command.Flags().StringVar(&markdown, "markdown", "", "also write it, with the characters, to a Markdown `FILE`")
	return command
}

func (c *cli) showGuide(ctx context.Context, s *shelf.Shelf, request story.GuideRequest, markdown string) error {
	guide, err := s.Guides.Read(ctx, request)
	if err == nil && markdown != "" {
		err = s.Guides.Export(ctx, request, markdown)
	}
	if err == nil {
		c.result(guide, describeGuide(guide))
	}
	return err
}

func describeGuide(guide story.Guide) string {
	headed := func(heading, text string) string {
		if text == "" {
			return ""
		}
		return paragraphs(heading, text)
	}
	return paragraphs(
		guide.Title, story.Told(guide.Pitch),
		headed("THE STORY SO FAR", describeTold(guide.SoFar)), headed("SYNOPSIS", describeTold(guide.Synopsis)), headed("OUTLINE", describeOutline(guide.Outline)),
		strings.Join(append([]string{guide.Coverage.OfNotes()}, guide.Notes...), " "),
	) + "\n"
}

func describeTold(sentences []story.Claim) string {
	var parts []string
	for _, paragraph := range story.Paragraphs(sentences) {
		parts = append(parts, story.Told(paragraph))
	}
	return paragraphs(parts...)
}

func describeOutline(outline []story.OutlineChapter) string {
	var parts []string
	for _, chapter := range outline {
		parts = append(parts, strings.TrimSpace(chapter.Heading+"\n"+story.Told(chapter.Sentences)))
	}
	return paragraphs(parts...)
}

func describeGuideOffer(answer story.Answer) string {
	if !answer.CanGuide {
		return ""
	}
	return "For one that rests on the whole text, run `storyshelf guide " + answer.Scope.Stories[0] + "`."
}
