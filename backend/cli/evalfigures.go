package cli

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"storyshelf/backend/lab/eval"
)

// evalFigure is a mean, and how to print it.
type evalFigure struct {
	name, layout string
	scale        float64
	eval.Mean
}

func shareFigure(name string, share eval.Mean) evalFigure {
	return evalFigure{name, "%.1f%%", 100, share}
}

func timeFigure(name string, ms eval.Mean) evalFigure { return evalFigure{name, "%.1f s", 0.001, ms} }

// format says how many values are behind the figure, if that is not all of them.
func (f evalFigure) format(all int) string {
	value := fmt.Sprintf(f.layout, f.scale*f.Value)
	switch f.Count {
	case 0:
		return "–"
	case all:
		return value
	}
	return fmt.Sprintf("%s (of %d)", value, f.Count)
}

// figureRows leaves out a figure that no question bears on.
func figureRows(questions int, facts [][]string, figures ...evalFigure) [][]string {
	rows := append([][]string{{"questions", strconv.Itoa(questions)}}, facts...)
	for _, figure := range figures {
		if figure.Count > 0 {
			rows = append(rows, []string{figure.name, figure.format(questions)})
		}
	}
	return rows
}

func answerRows(r eval.Report) [][]string {
	var facts [][]string
	if r.Model != "" {
		facts = [][]string{{"model", r.Model}}
	}
	return figureRows(r.Questions, facts,
		shareFigure("right", r.Right),
		shareFigure("right when paraphrased", r.RightParaphrased),
		shareFigure("right, or rightly not found", r.RightOverall),
		evalFigure{"ROUGE-L F1", "%.3f", 1, r.RougeL},
		evalFigure{"answer-word recall", "%.3f", 1, r.AnswerWordRecall},
		shareFigure("passages hold the answer", r.PassagesHoldAnswer),
		shareFigure("passages hold a key phrase", r.PassagesHoldPhrase),
		shareFigure("passages overlap the evidence", r.PassagesOverlapEvidence),
		shareFigure("  when paraphrased", r.PassagesOverlapParaphrased),
		shareFigure("first citation inside the evidence", r.CitationInEvidence),
		shareFigure("  when answered", r.CitationInEvidenceAnswered),
		shareFigure("first citation overlaps the evidence", r.CitationOverlapsEvidence),
		shareFigure("not found", r.NotFound),
		shareFigure("  when answerable", r.NotFoundAnswerable),
		shareFigure("  when answerable and paraphrased", r.NotFoundParaphrased),
		shareFigure("  when unanswerable", r.NotFoundUnanswerable),
		shareFigure("took another route", r.OtherRoute),
		evalFigure{"uncached prompt tokens", "%.0f", 1, r.UncachedTokens},
		evalFigure{"output tokens", "%.1f", 1, r.OutputTokens},
		evalFigure{"time to passages", "%.2f s", 0.001, r.PassagesMS},
		timeFigure("time to first word", r.FirstTokenMS),
		timeFigure("time to whole answer", r.TotalMS),
		shareFigure("replies from the cache, not timed", r.Cached),
	)
}

// kindTable follows the figures, if any question has a kind.
func kindTable(kinds map[string]eval.Report) string {
	if len(kinds) == 0 {
		return ""
	}
	rows := [][]string{{"kind", "questions", "right", "passages hold a key phrase", "not found"}}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		r := kinds[kind]
		row := []string{kind, strconv.Itoa(r.Questions)}
		for _, share := range []eval.Mean{r.RightOverall, r.PassagesHoldPhrase, r.NotFound} {
			row = append(row, shareFigure("", share).format(r.Questions))
		}
		rows = append(rows, row)
	}
	return "\n\n" + aligned(rows)
}
