package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
)

func (c *cli) evalSummariesCommand(options *evalOptions) *cobra.Command {
	command := &cobra.Command{
		Use:   "summaries FOLDER",
		Short: "Score plot summaries against those written from as much of each story's opening",
		Long:  "Score plot summaries against those written from as much of each story's opening.\nThe answers to each story's first question are the references, and --sample counts stories.",
		Args:  cobra.ExactArgs(1),
		Run:   c.evaluating(options, c.evaluateSummaries),
	}
	options.questionsFlag(command)
	return command
}

func (c *cli) evaluateSummaries(ctx context.Context, args []string, options evalOptions) error {
	questions, err := options.read(args[0])
	if err != nil {
		return err
	}
	plots := sampled(eval.FirstOfEach(questions), options)
	return c.withExam(ctx, options, options.sources(args...), plots, func(s *shelf.Shelf, exam eval.Exam) error {
		return c.summarise(ctx, s, exam, plots, options)
	})
}

func (c *cli) summarise(ctx context.Context, s *shelf.Shelf, exam eval.Exam, plots []quiz.Question, options evalOptions) error {
	c.warnOfMemory(s)
	var report eval.SummaryReport
	var marks []eval.Mark
	for plot := range counted(c, "Story", plots) {
		result, err := eval.Summarise(ctx, eval.Summaries{Asker: s.Asker}, exam.StoryID(plot), plot)
		if err != nil {
			return err
		}
		report.Add(result)
		marks = append(marks, result.Mark())
		if options.each {
			c.result(result, fmt.Sprintf("%s\n  summary %s\n  opening %s\n", result.Story, scoredSummary(result.Summary), scoredSummary(result.Opening)))
		}
	}
	report.Run = c.saveRun(options, marks)
	c.result(report, aligned(summaryRows(report.Stories, report.Model, namedSide{"summary", report.Summary}, namedSide{"opening", report.Opening})))
	return nil
}

func scoredSummary(s eval.Summary) string {
	return fmt.Sprintf("(ROUGE %.3f / %.3f / %.3f): %s", s.Rouge1, s.Rouge2, s.RougeL, terms.OneLine(s.Text))
}

type namedSide struct {
	name string
	eval.SummarySide
}

func summaryRows(stories int, model string, own, rival namedSide) [][]string {
	figures := func(side namedSide) []evalFigure {
		contest := func(name string, c eval.Contest) evalFigure {
			return evalFigure{name, "%.3f, won " + strconv.Itoa(c.Won), 1, c.Mean}
		}
		return []evalFigure{
			contest("ROUGE-1 F1", side.Rouge1), contest("ROUGE-2 F1", side.Rouge2), contest("ROUGE-L F1", side.RougeL),
			{"prompt tokens", "%.0f", 1, side.PromptTokens},
			{"output tokens", "%.0f", 1, side.OutputTokens},
			{"words", "%.0f", 1, side.Words},
			shareFigure("declined", side.NotFound),
			timeFigure("time", side.TotalMS),
		}
	}
	rows := [][]string{{"stories", strconv.Itoa(stories), ""}, {"model", model, ""}, {"", own.name, rival.name}}
	rivals := figures(rival)
	for i, figure := range figures(own) {
		rows = append(rows, []string{figure.name, figure.format(stories), rivals[i].format(stories)})
	}
	return rows
}
