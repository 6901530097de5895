package cli

import (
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
)

// evalOptions are the flags of eval and of its subcommands.
type evalOptions struct {
	questions       string
	with            []string
	keepLibrary     bool
	explicit        bool
	wrongStory      bool
	stories, sample uint
	seed            uint64
	passagesOnly    bool
	each            bool
}

func (o *evalOptions) sharedFlags(command *cobra.Command) {
	o.libraryFlags(command.PersistentFlags())
	command.PersistentFlags().BoolVar(&o.each, "answers", false, "print each answer before the scores; for titles and routes, each miss")
}

func (o *evalOptions) libraryFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&o.with, "with", nil, "put all the stories of this `FOLDER` in the library, and all of those asked about; may be repeated")
	flags.BoolVar(&o.keepLibrary, "keep-library", false, "use your library, and add to it, in place of a scratch one")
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

func (o *evalOptions) folders() []eval.Folder {
	folders := make([]eval.Folder, len(o.with))
	for i, path := range o.with {
		folders[i] = eval.Folder(path)
	}
	return folders
}

func (c *cli) onEvalShelf(options *evalOptions, act action) func(*cobra.Command, []string) {
	return func(command *cobra.Command, args []string) {
		if options.keepLibrary {
			c.onShelf(act)(command, args)
		} else {
			c.onScratchShelf(act)(command, args)
		}
	}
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
