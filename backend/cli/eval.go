package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) evalCommand() *cobra.Command {
	options := new(evalOptions)
	command := &cobra.Command{
		Use:   "eval FOLDER",
		Short: "Score the answers to a folder of questions",
		Long: "Score the answers to FOLDER/questions.jsonl, each asked of its own file in FOLDER/stories, or else in FOLDER.\n" +
			"Your library is not touched, unless you give --keep-library.",
		Args: cobra.ExactArgs(1),
		Run: c.onEvalShelf(options, func(ctx context.Context, s *shelf.Shelf, args []string) error {
			report, err := c.evaluate(ctx, s, args[0], *options)
			if err == nil {
				c.result(report, aligned(answerRows(report)))
			}
			return err
		}),
	}
	options.sharedFlags(command)
	options.questionsFlag(command)
	options.explicitFlag(command)
	command.Flags().BoolVar(&options.passagesOnly, "passages-only", false, "score the passages alone, with no chat model")
	command.Flags().BoolVar(&options.wrongStory, "wrong-story", false, "ask each question of another story of FOLDER, as an unanswerable one")
	command.MarkFlagsMutuallyExclusive("passages-only", "wrong-story")
	command.AddCommand(c.evalTitlesCommand(options), c.evalRoutesCommand(options), c.evalSummariesCommand(options))
	return command
}

func (c *cli) evaluate(ctx context.Context, s *shelf.Shelf, folder string, options evalOptions) (eval.Report, error) {
	var report eval.Report
	questions, err := options.read(folder)
	if err != nil {
		return report, err
	}
	questions = sampled(questions, options)
	if options.wrongStory {
		if questions, err = eval.Misdirect(questions, eval.Folder(folder), options.seed); err != nil {
			return report, err
		}
	}
	exam, err := eval.Prepare(ctx, s, eval.Folder(folder), questions, options.folders(), c.progress)
	if err != nil {
		return report, err
	}
	pose := exam.Retrieve
	if !options.passagesOnly {
		c.warnOfMemory(s)
		pose = exam.Ask
	}
	for q := range counted(c, "Question", questions) {
		result, err := pose(ctx, q)
		if err != nil {
			return report, err
		}
		if len(result.Gold) < len(q.Evidence) {
			c.note(fmt.Sprintf("Some evidence for “%s” is not in the text of %s, and is left out.", q.Text, q.Story))
		}
		report.Add(result)
		if options.each {
			c.marked(result)
		}
	}
	return report, nil
}

// markedAnswer has what it takes to study a miss.
type markedAnswer struct {
	ID           string          `json:"id"`
	Story        string          `json:"story"` // the file that it was asked of
	Question     string          `json:"question"`
	Expected     []string        `json:"expected"`
	Explicit     bool            `json:"explicit"`
	Paraphrased  bool            `json:"paraphrased"`
	Unanswerable bool            `json:"unanswerable"`
	Evidence     eval.Gold       `json:"evidence,omitempty"`
	Passages     []story.Passage `json:"passages"`
	Held         bool            `json:"passages_hold_answer"`
	Overlap      bool            `json:"passages_overlap_evidence"`
	CitesGold    bool            `json:"citation_in_evidence"`
	story.Answer
}

func (c *cli) marked(result eval.Result) {
	q := result.Question
	text := fmt.Sprintf("%s  %s", q.Text, terms.OneLine(result.Answer.Text))
	switch {
	case q.Unanswerable && !result.Refused():
		text += "  (expected: not found)"
	case !q.Unanswerable && (result.Refused() || !q.Accepts(result.Answer.Text)):
		text += fmt.Sprintf("  (expected: %s)", q.Expected()[0])
	}
	c.result(markedAnswer{
		ID: q.ID, Story: q.Story, Question: q.Text, Expected: q.Expected(),
		Explicit: q.Explicit, Paraphrased: q.Paraphrased, Unanswerable: q.Unanswerable,
		Evidence: result.Gold, Passages: result.Passages,
		Held: result.Held, Overlap: result.Gold.Overlaps(result.Passages...), CitesGold: result.CitesGold(),
		Answer: result.Answer,
	}, text)
}
