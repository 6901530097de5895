package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) readAheadCommand() *cobra.Command {
	var plan story.AheadPlan
	command := &cobra.Command{
		Use:   "read-ahead STORY…",
		Short: "Have the chat model read stories now, so that answers come sooner",
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("until-chapter") && (plan.UntilChapter < 1 || len(args) != 1) {
				return errors.New("--until-chapter needs one story and a chapter from 1 up")
			}
			return cobra.MinimumNArgs(1)(command, args)
		},
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, names []string) error {
			c.warnOfMemory(s)
			plan.Since = time.Now()
			for _, plan.Story = range names {
				switch reading, err := s.Asker.ReadAhead(ctx, plan, c.progress); {
				case ctx.Err() != nil:
					return ctx.Err()
				case err != nil:
					c.fail(err)
				default:
					c.result(reading, describeReading(reading))
				}
			}
			return nil
		}),
	}
	command.Flags().IntVar(&plan.UntilChapter, "until-chapter", 0, "only up to the end of chapter `N`")
	return command
}

func describeReading(r story.AheadReport) string {
	text := fmt.Sprintf("“%s”: %d of %s read ahead, in %.0f s and %s of disk.",
		r.Title, r.Ready, english.Plural(r.Sections, "section", ""), r.Seconds, humanize.Bytes(uint64(r.Bytes)))
	if r.Full {
		text += " The rest does not fit; raise read_ahead_mb, or free some of the disk."
	} else if r.Ready < r.Sections {
		text += " The rest is too long for the context, or the model is a recurrent one."
	}
	return text
}
