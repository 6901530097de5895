package cli

import (
	"bufio"
	"context"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
)

func (c *cli) configCommand() *cobra.Command {
	get := c.onShelf(c.showSettings)
	command := &cobra.Command{Use: "config", Short: "Show and change the settings", Args: cobra.NoArgs, Run: get}
	command.AddCommand(
		&cobra.Command{Use: "get [KEY]", Short: "Show one setting, or all of them", Args: cobra.MaximumNArgs(1), Run: get},
		&cobra.Command{
			Use: "set KEY VALUE", Short: `Change a setting; "" restores its default, and - reads the value from standard input`,
			Args: cobra.ExactArgs(2), Run: c.setSetting,
		},
	)
	return command
}

func (c *cli) showSettings(_ context.Context, s *shelf.Shelf, args []string) error {
	settings, err := s.ListSettings(append(args, "")[0])
	if err != nil {
		return err
	}
	if len(args) > 0 {
		c.result(settings[0], settings[0].Value)
		return nil
	}
	var rows [][]string
	for _, setting := range settings {
		c.result(setting, "")
		rows = append(rows, []string{setting.Key, setting.Value, setting.Help})
	}
	if !c.json {
		c.table(rows)
	}
	return nil
}

func (c *cli) setSetting(command *cobra.Command, args []string) {
	key := args[0]
	value, err := settingValue(key, args[1], command.InOrStdin())
	moves := shelf.MovesData(key)
	if err == nil && moves {
		err = shelf.MoveData(command.Context(), value, c.progress)
	}
	if err != nil {
		c.fail(err)
		return
	}
	// The model for a run is not a setting.
	c.run(command.Context(), shelf.Options{}, func(ctx context.Context, s *shelf.Shelf, _ []string) error {
		if !moves {
			if err := c.configure(ctx, s, key, value); err != nil {
				return err
			}
		}
		return c.showSettings(ctx, s, args[:1])
	}, nil)
}

func settingValue(key, given string, stdin io.Reader) (string, error) {
	switch {
	case given == "-": // keeps an API key out of the shell's history
		line := bufio.NewScanner(stdin)
		line.Scan()
		return line.Text(), line.Err()
	case given != "" && shelf.IsPathSetting(key):
		return shelf.FullPath(given)
	default:
		return given, nil
	}
}

func (c *cli) configure(ctx context.Context, s *shelf.Shelf, key, value string) error {
	if err := s.Configure(ctx, key, value); err != nil {
		return err
	}
	c.warnOfMemory(s)
	c.noteOnce(s.Vectors.Status().Warning)
	if strings.EqualFold(key, "embedder") {
		return s.Index(ctx, c.progress)
	}
	return nil
}
