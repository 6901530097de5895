package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) searchCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "search QUERY",
		Short: "Find passages by their words and meaning",
		Long:  "Find passages by their words and meaning, best first.\nWith --batch, print for each question the passages that ask would give the model.",
	}
	return c.questionCommand(command, c.search, c.evidence)
}

func (c *cli) search(ctx context.Context, s *shelf.Shelf, q story.Question) error {
	passages, err := s.Asker.Search(ctx, q)
	if err != nil {
		return err
	}
	for _, passage := range passages {
		c.result(passage, quote(passage)+"\n")
	}
	withheld, err := s.Asker.Withheld(ctx, q)
	c.noteOnce(strings.Join(withheld, " "))
	return err
}

func (c *cli) evidence(ctx context.Context, s *shelf.Shelf, q story.Question) error {
	passages, err := s.Asker.Evidence(ctx, q)
	if err != nil {
		return err
	}
	parts := []string{q.Text}
	for _, passage := range passages {
		parts = append(parts, quote(passage))
	}
	c.result(map[string]any{"question": q.Text, "passages": passages}, strings.Join(parts, "\n\n")+"\n")
	return nil
}
