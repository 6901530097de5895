package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"storyshelf/backend/lab/bench"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) benchCommand() *cobra.Command {
	var (
		options evalOptions
		plan    bench.Plan
		out     string
	)
	command := &cobra.Command{
		Use:   "bench [FOLDER]",
		Short: "Time the answers to fifty sample questions, or to a folder's",
		Args: func(command *cobra.Command, args []string) error {
			if plan.Repeats < 1 || plan.WarmUps < 0 {
				return errors.New("--repeats must be 1 or more, and --warm-ups 0 or more")
			}
			return cobra.MaximumNArgs(1)(command, args)
		},
		Run: c.onBenchShelf(&options, c.benchmark("bench", &out, func(ctx context.Context, s *shelf.Shelf, args []string) (paged, error) {
			exam, err := c.benchExam(ctx, s, args, options, &plan)
			if err != nil {
				return nil, err
			}
			return bench.Answers(ctx, s, exam, plan, c.progress)
		})),
	}
	command.PersistentFlags().StringVar(&out, "out", ".", "write the JSON and the HTML report in this `FOLDER`")
	flags := command.Flags()
	options.libraryFlags(flags)
	options.questionsFlag(command)
	flags.UintVar(&options.stories, "stories", 0, "keep only the questions about `N` of the stories, before sampling")
	flags.IntVar(&plan.Repeats, "repeats", 2, "ask each question `N` times")
	flags.IntVar(&plan.WarmUps, "warm-ups", 2, "first ask `N` questions that are not timed")
	flags.BoolVar(&plan.ReadAhead, "read-ahead", false, "also time each question once its story has been read ahead")
	flags.BoolVar(&plan.PassagesOnly, "passages-only", false, "time the passages alone, of one story and of the whole library")
	flags.StringVar(&plan.Against, "against", "", "also time the Ollama server at this `URL`, which is lent the same model file")
	flags.StringVar(&plan.AgainstModel, "against-model", "", "use the server's own model of this `NAME`")
	command.MarkFlagsMutuallyExclusive("passages-only", "read-ahead")
	command.MarkFlagsMutuallyExclusive("passages-only", "against")
	command.AddCommand(c.benchBatchingCommand(&out), c.benchKernelCommand(&out), c.benchScaleCommand(&out))
	return command
}

func (c *cli) onBenchShelf(options *evalOptions, act action) func(*cobra.Command, []string) {
	return func(command *cobra.Command, args []string) {
		if options.keepLibrary {
			c.onShelf(act)(command, args)
		} else {
			c.onScratchShelf(act)(command, args)
		}
	}
}

// benchExam gives the plan its questions, and adds their stories.
func (c *cli) benchExam(ctx context.Context, s *shelf.Shelf, args []string, options evalOptions, plan *bench.Plan) (exam eval.Exam, err error) {
	prepare := func(folder string) (err error) {
		if len(args) == 0 && options.questions == "" {
			plan.Questions, err = bench.Questions()
		} else {
			plan.Questions, err = options.read(folder)
		}
		if plan.Questions = sampled(eval.OfStories(plan.Questions, int(options.stories), options.seed), options); err == nil {
			exam, err = eval.Prepare(ctx, s, options.sources(folder), plan.Questions, c.progress)
		}
		return err
	}
	if len(args) == 0 {
		err = withSampleFolder(prepare)
	} else {
		err = prepare(args[0])
	}
	return exam, err
}

func (c *cli) benchBatchingCommand(out *string) *cobra.Command {
	var repeats, arrivals int
	command := &cobra.Command{
		Use:   "batching",
		Short: "Time batches of each size, for the encoder and for decoding",
		Args:  func(command *cobra.Command, args []string) error { return positive(command, args, repeats, arrivals) },
		Run: c.onScratchShelf(c.benchmark("bench-batching", out, func(ctx context.Context, s *shelf.Shelf, _ []string) (paged, error) {
			if err := s.AddSamples(ctx, func(story.Addition) {}); err != nil {
				return nil, err
			}
			return bench.TimeBatches(ctx, s, repeats, arrivals, c.progress)
		})),
	}
	command.Flags().IntVar(&repeats, "repeats", 20, "time each size `N` times")
	command.Flags().IntVar(&arrivals, "arrivals", 100, "give each queue `N` passages")
	return command
}

func (c *cli) benchKernelCommand(out *string) *cobra.Command {
	var repeats int
	command := &cobra.Command{
		Use:   "kernel",
		Short: "Time Storyshelf's own kernel against llama.cpp's",
		Args:  func(command *cobra.Command, args []string) error { return positive(command, args, repeats) },
		Run: c.onScratchShelf(c.benchmark("bench-kernel", out, func(ctx context.Context, s *shelf.Shelf, _ []string) (paged, error) {
			return bench.TimeKernels(ctx, s, repeats, c.progress)
		})),
	}
	command.Flags().IntVar(&repeats, "repeats", 5, "time each side `N` times")
	return command
}

func (c *cli) benchScaleCommand(out *string) *cobra.Command {
	var sizes []int
	command := &cobra.Command{
		Use:   "scale",
		Short: "Time the vector stores as they grow",
		Args:  func(command *cobra.Command, args []string) error { return positive(command, args, sizes...) },
		Run: c.onScratchShelf(c.benchmark("bench-scale", out, func(ctx context.Context, s *shelf.Shelf, _ []string) (paged, error) {
			return bench.TimeStores(ctx, s, sizes, c.progress)
		})),
	}
	command.Flags().IntSliceVar(&sizes, "passages", []int{10_000, 100_000, 500_000}, "the `SIZES` to time")
	return command
}

func positive(command *cobra.Command, args []string, counts ...int) error {
	if slices.ContainsFunc(counts, func(n int) bool { return n < 1 }) {
		return errors.New("each number must be 1 or more")
	}
	return cobra.NoArgs(command, args)
}

type paged interface{ Page() bench.Page }

// benchmark prints a report, and writes it to two files of a name. A folder that will not do is found out before the long run.
func (c *cli) benchmark(name string, folder *string, measure func(context.Context, *shelf.Shelf, []string) (paged, error)) action {
	return func(ctx context.Context, s *shelf.Shelf, args []string) error {
		if err := os.MkdirAll(*folder, 0o750); err != nil {
			return story.Errorf(story.CodeInvalid, "The folder %s cannot be made; name another with --out.", *folder).Because(err)
		}
		report, err := measure(ctx, s, args)
		if err != nil {
			return err
		}
		var text, html bytes.Buffer
		page := report.Page()
		for _, part := range page.Parts {
			fmt.Fprintf(&text, "%s\n%s\n\n", part.Heading, aligned(part.Table))
		}
		c.result(report, string(bytes.TrimSpace(text.Bytes())))
		data, err := json.MarshalIndent(report, "", "  ")
		path := filepath.Join(*folder, name)
		if err := errors.Join(err, page.WriteHTML(&html), os.WriteFile(path+".json", data, 0o600), os.WriteFile(path+".html", html.Bytes(), 0o600)); err != nil {
			return err
		}
		c.note(fmt.Sprintf("Wrote %s.json and %[1]s.html.", path))
		return nil
	}
}
