package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/samples"
	"storyshelf/backend/shelf"
)

// evalOptions are the flags of eval and of its subcommands.
type evalOptions struct {
	questions           string
	with                []string
	keepLibrary         bool
	explicit            bool
	wrongStory          bool
	stories, sample     uint
	seed                uint64
	quote, passagesOnly bool
	each                bool
	name                string
	fresh               bool
}

func (o *evalOptions) sharedFlags(command *cobra.Command) {
	o.libraryFlags(command.PersistentFlags())
	command.PersistentFlags().BoolVar(&o.each, "answers", false, "print each answer before the scores; for titles and routes, each miss")
	command.PersistentFlags().StringVar(&o.name, "name", "", "save the run under this `NAME`, in place of the next number")
	command.PersistentFlags().BoolVar(&o.fresh, "fresh", false, "use no kept reply, so that every answer is timed")
	command.PersistentPreRunE = func(*cobra.Command, []string) error {
		if o.name != "" && !eval.IsRunName(o.name) {
			return errors.New("--name takes up to 100 letters, digits, dots and dashes, and starts with a letter or digit")
		}
		return nil
	}
}

func (o *evalOptions) libraryFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&o.with, "with", nil, "put all the stories of this `FOLDER` in the library, and all of those asked about; may be repeated")
	flags.BoolVar(&o.keepLibrary, "keep-library", false, "use your library, and add to it, in place of a separate one")
	flags.UintVar(&o.sample, "sample", 0, "ask only `N` of the questions")
	flags.Uint64Var(&o.seed, "seed", 1, "the seed that picks the sample, the wrong stories and the typos")
}

func (o *evalOptions) questionsFlag(command *cobra.Command) {
	command.Flags().StringVar(&o.questions, "questions", "", "ask the questions in `FILE`, in place of FOLDER/"+quiz.FileName)
}

func (o *evalOptions) explicitFlag(command *cobra.Command) {
	command.Flags().BoolVar(&o.explicit, "explicit", false, "keep only the explicit questions, before sampling")
}

// read returns the questions to take a sample from.
func (o *evalOptions) read(folder string) ([]quiz.Question, error) {
	path := o.questions
	if path == "" {
		path = filepath.Join(folder, quiz.FileName)
	}
	questions, err := quiz.ReadFile(folderAndName(path))
	if err != nil || !o.explicit {
		return questions, err
	}
	return eval.Explicit(questions)
}

func (o *evalOptions) sources(folders ...string) (from eval.Sources) {
	for _, path := range folders {
		from.Folders = append(from.Folders, eval.Folder(path))
	}
	for _, path := range o.with {
		from.With = append(from.With, eval.Folder(path))
	}
	return from
}

// evaluating makes a command of one that must know its stories before it can open a shelf.
func (c *cli) evaluating(options *evalOptions, evaluate func(context.Context, []string, evalOptions) error) func(*cobra.Command, []string) {
	return func(command *cobra.Command, args []string) { c.finish(evaluate(command.Context(), args, *options)) }
}

// withExam lends a shelf that holds the questions' stories. It is the only one that keeps the model's replies.
func (c *cli) withExam(ctx context.Context, options evalOptions, from eval.Sources, questions []quiz.Question, sit func(*shelf.Shelf, eval.Exam) error) error {
	files, err := from.Files(questions)
	if err != nil {
		return err
	}
	cache, err := eval.FindCache()
	if err != nil {
		return err
	}
	open := c.options
	if !options.fresh {
		open.Replies = cache.Replies()
	}
	if !options.keepLibrary {
		if open.Library, err = cache.Library(ctx, open.Model, files, c.progress); err != nil {
			return err
		}
	}
	return c.withShelf(ctx, open, func(s *shelf.Shelf) error {
		exam, err := eval.Prepare(ctx, s, from, questions, c.progress)
		if err != nil {
			return err
		}
		return sit(s, exam)
	})
}

// withSampleFolder lends the sample stories and their questions, as files.
func withSampleFolder(use func(folder string) error) error {
	folder, err := os.MkdirTemp("", "storyshelf-samples-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if err := os.CopyFS(folder, samples.FS()); err != nil {
		return err
	}
	return use(folder)
}

func folderAndName(path string) (fs.FS, string) {
	return os.DirFS(filepath.Dir(path)), filepath.Base(path)
}

func sampled[T any](all []T, options evalOptions) []T {
	return eval.Sample(all, int(options.sample), options.seed)
}

// counted yields each item, and says on the status line which it is.
func counted[T any](c *cli, noun string, items []T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i, item := range items {
			c.status(fmt.Sprintf("%s %d of %d", noun, i+1, len(items)))
			if !yield(item) {
				return
			}
		}
	}
}
