package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) evalTitlesCommand(options *evalOptions) *cobra.Command {
	command := &cobra.Command{
		Use:   "titles FOLDER",
		Short: "Score finding a question's story by its title, with a typo in it",
		Args:  cobra.ExactArgs(1),
		Run:   c.evaluating(options, c.evaluateTitles),
	}
	options.questionsFlag(command)
	options.explicitFlag(command)
	return command
}

func (c *cli) evaluateTitles(ctx context.Context, args []string, options evalOptions) error {
	questions, err := options.read(args[0])
	if err != nil {
		return err
	}
	questions = sampled(questions, options)
	from := options.sources(args...)
	from.With = append(from.With, from.Folders...) // A small sample must not make the choice of story easier.
	return c.withExam(ctx, options, from, questions, func(s *shelf.Shelf, exam eval.Exam) error {
		return c.findTitles(ctx, s, exam, questions, options)
	})
}

func (c *cli) findTitles(ctx context.Context, s *shelf.Shelf, exam eval.Exam, questions []quiz.Question, options evalOptions) error {
	library, err := s.Desk.List(ctx, story.Scope{})
	if err != nil {
		return err
	}
	report := eval.TitleReport{Library: len(library)}
	var marks []eval.Mark
	for q := range counted(c, "Question", questions) {
		result, err := exam.FindByTitle(ctx, q, options.seed)
		if err != nil {
			return err
		}
		report.Add(result)
		marks = append(marks, result.Mark(readAs(result.Got)))
		if options.each && result.Outcome != eval.TitleRight {
			c.result(result, fmt.Sprintf("%s  (expected: %s; got: %s)", result.Text, result.Title, readAs(result.Got)))
		}
	}
	report.Run = c.saveRun(options, marks)
	c.result(report, aligned(figureRows(report.Questions, [][]string{{"stories in the library", strconv.Itoa(report.Library)}},
		shareFigure("right", report.Right), shareFigure("wrong story", report.WrongStory), shareFigure("no story", report.NoStory))))
	return nil
}

func (c *cli) evalRoutesCommand(options *evalOptions) *cobra.Command {
	return &cobra.Command{
		Use:   "routes FILE",
		Short: "Score the route that each wording takes, in the library that --with gives",
		Args:  cobra.ExactArgs(1),
		Run:   c.evaluating(options, c.evaluateRoutes),
	}
}

func (c *cli) evaluateRoutes(ctx context.Context, args []string, options evalOptions) error {
	wordings, err := quiz.ReadWordings(folderAndName(args[0]))
	if err != nil {
		return err
	}
	if len(options.with) == 0 && !options.keepLibrary {
		return story.Errorf(story.CodeInvalid, "The wordings need stories to be about; add --with FOLDER or --keep-library.")
	}
	return c.withExam(ctx, options, options.sources(), nil, func(s *shelf.Shelf, _ eval.Exam) error {
		return c.readWordings(ctx, s, sampled(wordings, options), options)
	})
}

func (c *cli) readWordings(ctx context.Context, s *shelf.Shelf, wordings []quiz.Wording, options evalOptions) error {
	var report eval.RouteReport
	var marks []eval.Mark
	for wording := range counted(c, "Question", wordings) {
		result, err := eval.Route(ctx, s, wording)
		if err != nil {
			return err
		}
		report.Add(result)
		marks = append(marks, result.Mark(readAs(result.Got)))
		if options.each && !result.Right() {
			c.result(result, fmt.Sprintf("%s  (expected: %s; got: %s)", result.Text,
				routeTaken(result.Route, result.FollowUp != nil && *result.FollowUp), readAs(result.Got)))
		}
	}
	report.Run = c.saveRun(options, marks)
	figures := []evalFigure{shareFigure("right", report.Right)}
	for _, route := range slices.Sorted(maps.Keys(report.Routes)) {
		figures = append(figures, shareFigure("  "+string(route), report.Routes[route]))
	}
	c.result(report, aligned(figureRows(report.Questions, nil, figures...)))
	return nil
}

func readAs(reading eval.Reading) string {
	parts := []string{routeTaken(reading.Route, reading.FollowUp)}
	for _, chip := range reading.Chips {
		parts = append(parts, "["+chip.Label+"]")
	}
	return strings.Join(parts, " ")
}

func routeTaken(route story.Route, followUp bool) string {
	if followUp {
		return string(route) + " as a follow-up"
	}
	return string(route)
}
