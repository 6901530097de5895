package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/shelf"
)

func (c *cli) testGenresCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "test FILE",
		Short: "Score the classifier in use on a CSV or JSONL file with `genre` and `text`",
		Args:  cobra.ExactArgs(1),
		Run: c.onShelf(func(ctx context.Context, s *shelf.Shelf, args []string) error {
			report, err := eval.Genres(ctx, s, args[0], c.progress)
			if err == nil {
				c.result(report, genreFigures(report)+"\n\n"+confusionMatrix(report.Confusion))
			}
			return err
		}),
	}
}

func genreFigures(r eval.GenreReport) string {
	return aligned([][]string{
		{"texts", strconv.Itoa(r.Texts)},
		{"accuracy", fmt.Sprintf("%.3f", r.Accuracy.Value)},
		{"in the first three", fmt.Sprintf("%.3f", r.TopThree.Value)},
		{"calibration error", fmt.Sprintf("%.3f", r.CalibrationError)},
		{"unsure", fmt.Sprintf("%.3f", r.Unsure.Value)},
		{"accuracy when sure", fmt.Sprintf("%.3f", r.AccuracyWhenSure.Value)},
		{"time for a text", fmt.Sprintf("%.2f s", r.MS.Value/1000)},
	})
}

// confusionMatrix numbers the genres, so that its columns stay narrow.
func confusionMatrix(counts map[string]map[string]int) string {
	genres := slices.Collect(maps.Keys(counts))
	for _, guesses := range counts {
		genres = slices.AppendSeq(genres, maps.Keys(guesses))
	}
	slices.Sort(genres)
	genres = slices.Compact(genres)

	rows := [][]string{{"true genre, and first guess"}}
	for i, genre := range genres {
		rows[0] = append(rows[0], strconv.Itoa(i+1))
		row := []string{fmt.Sprintf("%2d %s", i+1, genre)}
		for _, guess := range genres {
			cell := "·"
			if count := counts[genre][guess]; count > 0 {
				cell = strconv.Itoa(count)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return aligned(rows)
}
