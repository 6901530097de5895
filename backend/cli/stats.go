package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// repeatsInRow is how many of a chapter's repeated words fit in its row.
const repeatsInRow = 3

func (c *cli) statsCommand() *cobra.Command {
	var allowSpoilers bool
	command := &cobra.Command{
		Use:   "stats STORY",
		Short: "Measure a story and each of its chapters",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			stats, err := s.Asker.Stats(ctx, args[0], story.Question{AllowSpoilers: allowSpoilers})
			if err == nil {
				c.result(stats, paragraphs(stats.Title, describeStats(&stats), strings.Join(stats.Notes, " ")))
			}
			return err
		}),
	}
	command.Flags().BoolVar(&allowSpoilers, "allow-spoilers", false, "lift the story's spoiler limit for this run")
	return command
}

func describeStats(stats *story.Stats) string {
	if stats == nil {
		return ""
	}
	whole := aligned([][]string{
		{"  Words", number(stats.Words)},
		{"  Reading time", stats.ReadingTime},
		{"  Sentences", fmt.Sprintf("%s, of %.1f words on average; the longest has %s", number(stats.Sentences), stats.SentenceLength, number(stats.LongestSentence))},
		{"  Dialogue", percent(stats.Dialogue) + " of the words"},
		{"  Repeated words", describeTallies(stats.RepeatedWords)},
		{"  Repeated phrases", describeTallies(stats.RepeatedPhrases)},
	})
	if len(stats.Chapters) < 2 {
		return whole
	}
	rows := [][]string{{"  ", "CHAPTER", "WORDS", "TIME", "SENTENCE", "DIALOGUE", "MOST REPEATED"}}
	for _, c := range stats.Chapters {
		repeats := slices.Concat(c.RepeatedWords[:min(len(c.RepeatedWords), repeatsInRow)], c.RepeatedPhrases[:min(len(c.RepeatedPhrases), 1)])
		rows = append(rows, []string{
			"  " + strconv.Itoa(c.Chapter), terms.OneLine(c.Title), number(c.Words) + soFar(c.Partial), c.ReadingTime,
			fmt.Sprintf("%.1f", c.SentenceLength), percent(c.Dialogue), describeTallies(repeats),
		})
	}
	return paragraphs(whole, aligned(rows))
}

func describeTallies(tallies []story.Tally) string {
	if len(tallies) == 0 {
		return "none"
	}
	described := make([]string, len(tallies))
	for i, tally := range tallies {
		described[i] = fmt.Sprintf("%s (%s)", tally.Text, number(tally.Count))
	}
	return strings.Join(described, ", ")
}

// soFar follows the words of a chapter, which a spoiler limit may have cut short.
func soFar(partial bool) string {
	if partial {
		return " so far"
	}
	return ""
}

func number(n int) string { return humanize.Comma(int64(n)) }

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
