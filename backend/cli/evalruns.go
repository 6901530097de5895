package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/lab/eval"
	"storyshelf/backend/story"
)

// saveRun returns the run's name. One that cannot be saved has none, but still has its report.
func (c *cli) saveRun(options evalOptions, marks []eval.Mark) (name string) {
	cache, err := eval.FindCache()
	if err == nil {
		name, err = cache.Runs().Save(options.name, marks)
	}
	if err != nil {
		c.complain("The run was not saved. " + story.Explain(err).Message)
	} else {
		c.note(fmt.Sprintf("Saved as run %s.", name))
	}
	return name
}

func (c *cli) evalCompareCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "compare A B",
		Short: "Show how saved run B differs from A, and the questions that it won and lost",
		Args:  cobra.ExactArgs(2),
		Run: func(_ *cobra.Command, args []string) {
			if comparison, err := compareRuns(args[0], args[1]); err != nil {
				c.fail(err)
			} else {
				c.result(comparison, differences(comparison, args[0], args[1])+changes("won", comparison.Won)+changes("lost", comparison.Lost))
			}
		},
	}
}

func compareRuns(nameA, nameB string) (none eval.Comparison, err error) {
	cache, err := eval.FindCache()
	if err != nil {
		return none, err
	}
	a, err := cache.Runs().Load(nameA)
	if err != nil {
		return none, err
	}
	b, err := cache.Runs().Load(nameB)
	if err != nil {
		return none, err
	}
	return eval.Compare(a, b)
}

func differences(comparison eval.Comparison, nameA, nameB string) string {
	rows := [][]string{{"figure", "run " + nameA, "run " + nameB, "difference", "standard error", "questions"}}
	for _, name := range slices.Sorted(maps.Keys(comparison.Figures)) {
		d, spread := comparison.Figures[name], "–"
		if d.StandardError != nil {
			spread = fmt.Sprintf("%.3f", *d.StandardError)
		}
		rows = append(rows, []string{name, fmt.Sprintf("%.3f", d.A), fmt.Sprintf("%.3f", d.B), fmt.Sprintf("%+.3f", d.Mean), spread, strconv.Itoa(d.Count)})
	}
	if comparison.Unpaired == 0 {
		return aligned(rows)
	}
	return fmt.Sprintf("%s\n\nleft out, as only one run asked them: %d", aligned(rows), comparison.Unpaired)
}

func changes(heading string, changed []eval.Change) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n\n%s: %d", heading, len(changed))
	for _, change := range changed {
		fmt.Fprintf(&text, "\n  %s  (%s; %s %.2g → %.2g)", change.Question, change.Story, change.Figure, change.A, change.B)
		if change.AnswerA != change.AnswerB {
			fmt.Fprintf(&text, "\n    was: %s\n    now: %s", terms.OneLine(change.AnswerA), terms.OneLine(change.AnswerB))
		}
	}
	return text.String()
}
