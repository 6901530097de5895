package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
)

func (c *cli) evalGuidesCommand(options *evalOptions) *cobra.Command {
	var ofOpening bool
	command := &cobra.Command{
		Use:   "guides FOLDER",
		Short: "Score the guides' synopses against summaries of the same length from key passages",
		Long:  "Score the guides' synopses against summaries of the same length from key passages.\nThe answers to each story's first question are the references, and --sample counts stories.",
		Args:  cobra.ExactArgs(1),
		Run: c.evaluating(options, func(ctx context.Context, args []string, options evalOptions) error {
			return c.evaluateGuides(ctx, args[0], options, ofOpening)
		}),
	}
	options.questionsFlag(command)
	command.Flags().BoolVar(&ofOpening, "opening", false, "set them against summaries of each story's opening instead")
	return command
}

func (c *cli) evaluateGuides(ctx context.Context, folder string, options evalOptions, ofOpening bool) error {
	questions, err := options.read(folder)
	if err != nil {
		return err
	}
	plots := sampled(eval.FirstOfEach(questions), options)
	return c.withExam(ctx, options, options.sources(folder), plots, func(s *shelf.Shelf, exam eval.Exam) error {
		c.warnOfMemory(s)
		var report eval.GuideReport
		var marks []eval.Mark
		for plot := range counted(c, "Story", plots) {
			result, err := eval.Guide(ctx, s, exam.StoryID(plot), plot, ofOpening, c.progress)
			if err != nil {
				return err
			}
			report.Add(result)
			if marks = append(marks, result.Mark()); options.each {
				c.result(result, fmt.Sprintf("%s\n  guide %s\n  rival %s\n", result.Story, scoredSummary(result.Guide), scoredSummary(result.Rival)))
			}
		}
		report.Run = c.saveRun(options, marks)
		c.result(report, aligned(summaryRows(report.Stories, report.Model, namedSide{"guide", report.Guide}, namedSide{"rival", report.Rival})))
		return nil
	})
}
