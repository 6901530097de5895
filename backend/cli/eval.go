package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) evalCommand() *cobra.Command {
	options := new(evalOptions)
	command := &cobra.Command{
		Use:   "eval FOLDER...",
		Short: "Score the answers to a folder of questions",
		Long: "Score the answers to FOLDER/questions.jsonl, each asked of its own file in FOLDER/stories, or else in FOLDER.\n" +
			"Further folders are searched for stories. Your library is not touched, unless you give --keep-library.",
		Args: cobra.MinimumNArgs(1),
		Run:  c.evaluating(options, c.evaluateAnswers),
	}
	options.sharedFlags(command)
	options.questionsFlag(command)
	options.explicitFlag(command)
	command.Flags().BoolVar(&options.passagesOnly, "passages-only", false, "score the passages alone, with no chat model")
	command.Flags().BoolVar(&options.wrongStory, "wrong-story", false, "ask each question of another story of FOLDER, as an unanswerable one")
	command.Flags().BoolVar(&options.quote, "quote", false, "score the answers in the story's own words, with no chat model")
	command.MarkFlagsMutuallyExclusive("passages-only", "wrong-story")
	command.MarkFlagsMutuallyExclusive("passages-only", "quote")
	command.AddCommand(c.evalTitlesCommand(options), c.evalRoutesCommand(options), c.evalSummariesCommand(options), c.evalGuidesCommand(options), c.evalCompareCommand())
	return command
}

func (c *cli) evaluateAnswers(ctx context.Context, folders []string, options evalOptions) error {
	questions, err := options.read(folders[0])
	if err != nil {
		return err
	}
	questions = sampled(questions, options)
	from := options.sources(folders...)
	if options.wrongStory {
		if questions, err = eval.Misdirect(questions, from.Folders, options.seed); err != nil {
			return err
		}
	}
	return c.withExam(ctx, options, from, questions, func(s *shelf.Shelf, exam eval.Exam) error {
		results, err := c.sit(ctx, s, exam, questions, options)
		if err != nil {
			return err
		}
		scores := eval.Score(results)
		scores.Run = c.saveRun(options, eval.Marks(results))
		c.result(scores, aligned(answerRows(scores.Report))+kindTable(scores.Kinds))
		return nil
	})
}

func (c *cli) sit(ctx context.Context, s *shelf.Shelf, exam eval.Exam, questions []quiz.Question, options evalOptions) (results []eval.Result, err error) {
	pose := exam.Retrieve
	if options.quote {
		pose = exam.Quoting().Ask
	} else if !options.passagesOnly {
		c.warnOfMemory(s)
		pose = exam.Ask
	}
	for q := range counted(c, "Question", questions) {
		result, err := pose(ctx, q)
		if err != nil {
			return nil, err
		}
		if len(result.Gold) < len(q.Evidence) {
			c.note(fmt.Sprintf("Some evidence for “%s” is not in the text of %s, and is left out.", q.Text, q.Story))
		}
		results = append(results, result)
		if options.each {
			c.marked(result)
		}
	}
	return results, nil
}

// markedAnswer has what it takes to study a miss.
type markedAnswer struct {
	ID           string          `json:"id"`
	Story        string          `json:"story"` // the file that it was asked of
	Question     string          `json:"question"`
	QuestionKind string          `json:"question_kind,omitempty"`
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
	case result.Right():
	case q.Unanswerable:
		text += "  (expected: not found)"
	default:
		text += fmt.Sprintf("  (expected: %s)", q.Expected()[0])
	}
	c.result(markedAnswer{
		ID: q.ID, Story: q.Story, Question: q.Text, QuestionKind: q.Kind, Expected: q.Expected(),
		Explicit: q.Explicit, Paraphrased: q.Paraphrased, Unanswerable: q.Unanswerable,
		Evidence: result.Gold, Passages: result.Passages,
		Held: result.Held, Overlap: result.Gold.Overlaps(result.Passages...), CitesGold: result.CitesGold(),
		Answer: result.Answer,
	}, text)
}
