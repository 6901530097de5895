package cli

import (
	"context"
	"fmt"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"storyshelf/backend/eval"
	"storyshelf/backend/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

type evalOptions struct {
	sample       uint
	seed         uint64
	passagesOnly bool
	each         bool
}

func (c *cli) evalCommand() *cobra.Command {
	var options evalOptions
	command := &cobra.Command{
		Use:   "eval FOLDER",
		Short: "Score the answers to a folder of questions",
		Long:  "Score the answers to FOLDER/questions.jsonl, each asked of its own file in FOLDER/stories.\nYour library is not touched.",
		Args:  cobra.ExactArgs(1),
		Run: c.onScratchShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			report, err := c.evaluate(ctx, s, args[0], options)
			if err == nil {
				c.report(report)
			}
			return err
		}),
	}
	command.Flags().UintVar(&options.sample, "sample", 0, "ask only `N` of the questions")
	command.Flags().Uint64Var(&options.seed, "seed", 1, "the seed that picks the sample")
	command.Flags().BoolVar(&options.passagesOnly, "passages-only", false, "score the passages alone, with no chat model")
	command.Flags().BoolVar(&options.each, "answers", false, "print each answer before the scores")
	return command
}

func (c *cli) evaluate(ctx context.Context, s *shelf.Shelf, folder string, options evalOptions) (eval.Report, error) {
	var report eval.Report
	questions, err := quiz.Read(os.DirFS(folder))
	if err != nil {
		return report, err
	}
	questions = eval.Sample(questions, int(options.sample), options.seed)
	exam, err := eval.Prepare(ctx, s, folder, questions, c.progress)
	if err != nil {
		return report, err
	}
	pose := exam.Retrieve
	if !options.passagesOnly {
		c.warnOfMemory(s)
		pose = exam.Ask
	}
	for i, q := range questions {
		c.status(fmt.Sprintf("Question %d of %d", i+1, len(questions)))
		result, err := pose(ctx, q)
		if err != nil {
			return report, err
		}
		report.Add(result)
		if options.each {
			c.marked(result)
		}
	}
	return report, nil
}

func (c *cli) marked(result eval.Result) {
	q := result.Question
	text := fmt.Sprintf("%s  %s", q.Text, terms.OneLine(result.Answer.Text))
	if !q.Accepts(result.Answer.Text) {
		text += fmt.Sprintf("  (expected: %s)", q.Answers[0])
	}
	c.result(struct {
		ID       string   `json:"id"`
		Question string   `json:"question"`
		Expected []string `json:"expected"`
		Held     bool     `json:"passages_hold_answer"`
		story.Answer
	}{q.ID, q.Text, q.Answers, result.Held, result.Answer}, text)
}

func (c *cli) report(r eval.Report) {
	if c.json {
		c.result(r, "")
		return
	}
	rows := [][]string{{"questions", strconv.Itoa(r.Questions)}}
	if r.Model != "" {
		rows = append(rows, []string{"model", r.Model})
	}
	const percent, seconds = 100, 0.001
	for _, figure := range []struct {
		name, format string
		scale        float64
		eval.Mean
	}{
		{"right", "%.0f%%", percent, r.Right},
		{"right when paraphrased", "%.0f%%", percent, r.RightParaphrased},
		{"ROUGE-L F1", "%.3f", 1, r.RougeL},
		{"answer-word recall", "%.3f", 1, r.AnswerWordRecall},
		{"passages hold the answer", "%.1f%%", percent, r.PassagesHoldAnswer},
		{"not found", "%.0f%%", percent, r.NotFound},
		{"uncached prompt tokens", "%.0f", 1, r.UncachedTokens},
		{"output tokens", "%.1f", 1, r.OutputTokens},
		{"time to passages", "%.2f s", seconds, r.PassagesMS},
		{"time to first word", "%.1f s", seconds, r.FirstTokenMS},
		{"time to whole answer", "%.1f s", seconds, r.TotalMS},
	} {
		value := fmt.Sprintf(figure.format, figure.scale*figure.Value)
		if figure.Count != r.Questions {
			value += fmt.Sprintf(" (of %d)", figure.Count)
		}
		if figure.Count > 0 {
			rows = append(rows, []string{figure.name, value})
		}
	}
	c.table(rows)
}
