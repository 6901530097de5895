package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"storyshelf/backend/genre/teach"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) genresCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "genres",
		Short: "Show the genre classifier, or teach it",
		Args:  cobra.NoArgs,
		Run:   c.onShelf(func(ctx context.Context, s *shelf.Shelf, _ []string) error { return c.showTeaching(ctx, s) }),
	}
	command.AddCommand(
		c.trainCommand(), c.addGenreCommand(), c.removeGenreCommand(),
		c.switchCommand("apply", "Put the proposed classifier to use", func(t teach.Teacher, ctx context.Context) error { return t.ApplyProposal(ctx, "") }),
		c.switchCommand("discard", "Forget the proposed classifier", teach.Teacher.DiscardProposal),
		c.switchCommand("undo", "Go back to the classifier before this one", teach.Teacher.UndoTeaching),
		c.switchCommand("redo", "Go forward to the classifier that was gone back from", teach.Teacher.RedoTeaching),
		c.switchCommand("reset", "Go back to the built-in classifier, keeping the tags that you set", teach.Teacher.ResetTeaching),
		c.classifierVersionsCommand(), c.useClassifierCommand(), c.exportTagsCommand(), c.testGenresCommand(), c.saveClassifierCommand(),
	)
	return command
}

func (c *cli) trainCommand() *cobra.Command {
	var (
		lesson   story.Lesson
		headOnly bool
	)
	command := c.lessonCommand(func(files []string) story.Lesson {
		lesson.Files, lesson.Tune = files, !headOnly
		return lesson
	})
	command.Use, command.Short = "train [FILE…]", "Train on your tags, and on CSV or JSONL files with `genre` and `text`"
	command.Flags().BoolVar(&lesson.KeepGenres, "keep", false, "keep the present genres beside those in the files")
	command.Flags().BoolVar(&lesson.FromScratch, "from-scratch", false, "start from the untuned encoder, with the files' examples alone")
	command.Flags().BoolVar(&headOnly, "no-tuning", false, "fit the head and leave the encoder as it is, which is quicker")
	command.MarkFlagsMutuallyExclusive("keep", "from-scratch")
	command.Flags().Uint64Var(&lesson.Seed, "seed", 0, "the seed for tuning")
	return command
}

func (c *cli) addGenreCommand() *cobra.Command {
	var description string
	command := c.lessonCommand(func(args []string) story.Lesson {
		return story.Lesson{Add: &story.NewGenre{Name: args[0], Description: description, Stories: args[1:]}}
	})
	command.Use, command.Short = "add NAME --description TEXT [STORY…]", "Add a genre of your own, with some stories in the library that belong to it"
	command.Flags().StringVar(&description, "description", "", "a line of `TEXT` on what its stories are about")
	command.Args = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 || description == "" {
			return errors.New("give the genre a name and a --description")
		}
		return nil
	}
	return command
}

func (c *cli) removeGenreCommand() *cobra.Command {
	command := c.lessonCommand(func(args []string) story.Lesson { return story.Lesson{Remove: args[0]} })
	command.Use, command.Short, command.Args = "remove NAME", "Stop predicting a genre", cobra.ExactArgs(1)
	return command
}

// lessonCommand begins a command that teaches a lesson, and applies it unless told to wait.
func (c *cli) lessonCommand(lessonOf func(args []string) story.Lesson) *cobra.Command {
	var preview bool
	command := &cobra.Command{Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
		lesson := lessonOf(args)
		// A lesson builds on any proposal, which would then be applied unasked.
		if before, err := s.Teacher.Teaching(ctx); err == nil && !preview && !lesson.FromScratch && before.Proposed != nil && describeSurprises(before) != "" {
			return story.Errorf(story.CodeBusy, "A proposal is waiting.%s Run `storyshelf genres apply` or `storyshelf genres discard` first.", describeSurprises(before))
		}
		teaching, err := s.Teacher.Teach(ctx, lesson, c.progress)
		if err != nil {
			return err
		}
		if preview {
			c.result(teaching, describeProposal(teaching))
			return nil
		}
		if err := s.Teacher.ApplyProposal(ctx, ""); err != nil {
			return err
		}
		applied, err := s.Teacher.Teaching(ctx)
		if err != nil {
			return err
		}
		applied.Changes, applied.UnsureChanges = teaching.Changes, teaching.UnsureChanges
		c.result(applied, describeApplied(applied))
		return nil
	})}
	command.Flags().BoolVar(&preview, "preview", false, "show the outcome, and change no tag until it is applied")
	return command
}

func (c *cli) saveClassifierCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "save FILE",
		Short:  "Write the classifier in the form that is built into the app",
		Hidden: true, // for `make genre-model`
		Args:   cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			return c.wrote(args[0], s.Teacher.SaveClassifier(ctx, args[0]))
		}),
	}
}
