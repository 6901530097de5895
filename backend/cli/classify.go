package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) classifyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "classify PATH…",
		Short: "Tell the genres of story files, and store nothing",
		Args:  cobra.MinimumNArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, paths []string) error {
			return s.Classify(ctx, paths, c.classified)
		}),
	}
}

func (c *cli) classified(result story.Classified) {
	if result.Error != "" {
		c.result(result, "")
		c.complain(result.Error)
		return
	}
	lines := []string{fmt.Sprintf("%s (%s)", result.Title, result.Path)}
	// The guesses mean nothing for a text that is not English fiction.
	if result.Doubt == "" || result.Doubt == story.DoubtUndecided {
		var guesses []string
		for _, guess := range result.Genres {
			guesses = append(guesses, strings.Replace(fmt.Sprintf("%s %.0f%%", guess.Name, 100*guess.Probability), " 0%", " <1%", 1))
		}
		lines = append(lines, strings.Join(guesses, ", "))
	}
	if result.Unsure {
		lines = append(lines, "Unsure: "+reasonFor(result.Doubt))
	} else {
		lines = append(lines, "> "+terms.OneLine(result.Evidence[0].Text))
	}
	c.result(result, strings.Join(lines, "\n  ")+"\n")
}

func reasonFor(doubt story.Doubt) string {
	switch doubt {
	case story.DoubtTooShort:
		return "there is too little text to tell."
	case story.DoubtNotEnglish:
		return "this does not read as English."
	case story.DoubtNotFiction:
		return "this does not read as fiction."
	default:
		return "the text does not decide it."
	}
}
