package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

func (c *cli) askCommand() *cobra.Command {
	command := &cobra.Command{Use: "ask QUESTION", Short: "Answer a question from the stories, with citations"}
	return c.questionCommand(command, c.ask, c.ask)
}

func (c *cli) ask(ctx context.Context, s *shelf.Shelf, q story.Question) error {
	c.warnOfMemory(s)
	// The draft streams on the status line, as checking may yet withdraw it.
	var draft strings.Builder
	answer, err := s.Ask(ctx, q, func(update story.Update) {
		if update.Progress != nil {
			c.progress(*update.Progress)
		}
		if update.Text != "" {
			draft.WriteString(update.Text)
			c.status(draft.String())
		}
	})
	if err != nil {
		return err
	}
	c.result(struct {
		Question string `json:"question"`
		story.Answer
	}{q.Text, answer}, describeAnswer(answer))
	return nil
}

func describeAnswer(answer story.Answer) string {
	parts := []string{answer.Text}
	if answer.Truncated {
		parts[0] += " … (cut off at the length limit)"
	}
	if answer.Unsupported {
		parts = append(parts, "No sentence says this outright, so check it. The closest:")
	}
	if len(answer.Nearest) > 0 {
		parts = append(parts, "The closest passages:")
	}
	for _, passage := range append(answer.Citations, answer.Nearest...) {
		parts = append(parts, quote(passage))
	}
	parts = append(parts, fmt.Sprintf("%s, %.1f s\n", answer.Model, answer.Timings.Total/1000))
	return strings.Join(parts, "\n\n")
}

func quote(p story.Passage) string {
	return fmt.Sprintf("  > %s\n    %s, chapter %d, bytes %d–%d", terms.OneLine(p.Text), p.Title, p.Chapter, p.Start, p.End)
}
