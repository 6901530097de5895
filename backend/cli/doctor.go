package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
)

// usualSample is enough questions that getting none right is no bad luck.
const usualSample = 12

func (c *cli) doctorCommand() *cobra.Command {
	options := evalOptions{seed: 1}
	command := &cobra.Command{
		Use:   "doctor",
		Short: "Check the installation, and ask the current model the sample questions",
		Args:  cobra.NoArgs,
		Run: func(command *cobra.Command, args []string) {
			var canAnswer bool
			c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
				canAnswer = true
				s.Check(ctx, func(check shelf.Check) {
					canAnswer = canAnswer && (check.Error == "" || check.Optional)
					c.checked(check)
				})
				return nil
			})(command, args)
			if canAnswer {
				c.onScratchShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error {
					check := s.CheckChat(ctx)
					if c.checked(check); check.Error != "" {
						return nil
					}
					return c.checkAnswers(ctx, s, options)
				})(command, args)
			}
		},
	}
	command.Flags().UintVar(&options.sample, "sample", usualSample, "ask only `N` of the sample questions; 0 for all")
	command.Flags().BoolVar(&options.each, "answers", false, "print each answer")
	return command
}

func (c *cli) checkAnswers(ctx context.Context, s *shelf.Shelf, options evalOptions) error {
	return withSampleFolder(func(folder string) error {
		questions, err := options.read(folder)
		if err != nil {
			return err
		}
		questions = sampled(questions, options)
		exam, err := eval.Prepare(ctx, s, options.sources(folder), questions, c.progress)
		if err != nil {
			return err
		}
		results, err := c.sit(ctx, s, exam, questions, options)
		if err == nil {
			c.checked(judge(eval.Score(results).Report))
		}
		return err
	})
}

// judge sets no pass mark, since a sound model may be a weak one.
func judge(report eval.Report) shelf.Check {
	check := shelf.Check{Name: "answers", Detail: fmt.Sprintf("%.0f of %d sample questions right, in %.1f s each",
		report.Right.Value*float64(report.Questions), report.Questions, report.TotalMS.Value/1000)}
	if report.Right.Value == 0 && report.Questions >= usualSample {
		check.Error = fmt.Sprintf("%s got none of the sample questions right; see its answers with `storyshelf doctor --answers`, or choose another model with `storyshelf setup --model MODEL`.", report.Model)
	}
	return check
}

func (c *cli) checked(check shelf.Check) {
	verdict := "ok"
	if check.Error != "" {
		verdict = "FAILED"
		defer c.complain(check.Error)
	}
	c.result(check, fmt.Sprintf("%-6s  %-22s  %s", verdict, check.Name, check.Detail))
}
