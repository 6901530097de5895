// Package cli is Storyshelf's command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// Exit statuses.
const (
	exitOK     = 0
	exitFailed = 1
	exitUsage  = 2
)

// cli is the state of one run.
type cli struct {
	*console
	options    shelf.Options
	openWindow func(paths []string) error
}

// Main runs a command and returns its exit status.
func Main(args []string, stdout, stderr io.Writer, openWindow func(paths []string) error) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	c := &cli{console: newConsole(stdout, stderr), openWindow: openWindow}
	root := c.rootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	// Commands report their own failures, so an error from here is wrong usage.
	if command, err := root.ExecuteContextC(ctx); err != nil {
		c.note(fmt.Sprintf("%v\nSee `%s --help`.", err, command.CommandPath()))
		return exitUsage
	}
	if c.failed {
		return exitFailed
	}
	return exitOK
}

func (c *cli) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "storyshelf",
		Version:       version,
		Long:          "Ask your stories questions, offline. With no command, Storyshelf opens its window.",
		RunE:          func(*cobra.Command, []string) error { return errors.New("name a command") },
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().BoolVar(&c.json, "json", false, "print one JSON object on each line")
	root.PersistentFlags().StringVar(&c.options.Model, "model", "", "the chat `MODEL` for this run, such as qwen2.5-1.5b:int4")
	root.AddCommand(
		c.setupCommand(), c.addCommand(), c.listCommand(), c.showCommand(), c.removeCommand(),
		c.renameCommand(), c.labelCommand(), c.markCommand(), c.noteCommand(), c.spoilersCommand(), c.chaptersCommand(), c.draftCommand(), c.historyCommand(), c.restoreCommand(),
		c.watchCommand(), c.unwatchCommand(), c.queueCommand(), c.openCommand(), c.exportCommand(),
		c.searchCommand(), c.similarCommand(), c.statsCommand(), c.askCommand(), c.readAheadCommand(), c.guideCommand(), c.charactersCommand(), c.chatsCommand(), c.classifyCommand(), c.tagCommand(), c.genresCommand(),
		c.modelsCommand(), c.configCommand(), c.doctorCommand(), c.repairCommand(), c.evalCommand(), c.benchCommand(),
	)
	return root
}

// action is the body of a command.
type action func(ctx context.Context, s *shelf.Shelf, args []string) error

// onShelf makes a command of an action on the user's shelf.
func (c *cli) onShelf(act action) func(*cobra.Command, []string) {
	return func(command *cobra.Command, args []string) {
		c.run(command.Context(), c.options, act, args)
	}
}

// onScratchShelf is onShelf for work that must leave the user's library alone.
func (c *cli) onScratchShelf(act action) func(*cobra.Command, []string) {
	return func(command *cobra.Command, args []string) {
		c.run(command.Context(), shelf.Options{Model: c.options.Model, Scratch: true}, act, args)
	}
}

func (c *cli) run(ctx context.Context, options shelf.Options, act action, args []string) {
	c.finish(c.withShelf(ctx, options, func(s *shelf.Shelf) error { return act(ctx, s, args) }))
}

func (c *cli) withShelf(ctx context.Context, options shelf.Options, use func(*shelf.Shelf) error) error {
	s, err := shelf.Open(ctx, options)
	if err != nil {
		return err
	}
	err = use(s)
	s.Vectors.Flush(ctx, c.progress)
	c.noteOnce(s.Vectors.Status().Notice)
	s.TellWindow(context.WithoutCancel(ctx))
	return errors.Join(err, s.Close())
}

// finish ends a command with its error, if it has one.
func (c *cli) finish(err error) {
	c.status("")
	if err != nil {
		c.fail(err)
	}
}

// warnOfMemory comes before the chat model can be loaded.
func (c *cli) warnOfMemory(s *shelf.Shelf) { c.noteOnce(s.Models.Readiness().Chat.Warning) }

func scopeFlags(command *cobra.Command, scope *story.Scope) {
	command.Flags().StringArrayVar(&scope.Stories, "story", nil, "only this `STORY`, by id or title; may be repeated")
	command.Flags().StringVar(&scope.Genre, "genre", "", "only the stories tagged with this `GENRE`")
	command.Flags().StringVar(&scope.Label, "label", "", "only the stories with this `LABEL`")
	command.Flags().IntVar(&scope.UntilChapter, "until-chapter", 0, "only up to the end of chapter `N` of one story")
	command.PreRunE = func(command *cobra.Command, _ []string) error {
		if command.Flags().Changed("until-chapter") && (scope.UntilChapter < 1 || len(scope.Stories) != 1) {
			return errors.New("--until-chapter needs one --story and a chapter from 1 up")
		}
		return nil
	}
}
