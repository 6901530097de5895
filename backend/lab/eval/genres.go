package eval

import (
	"context"
	"math"
	"slices"
	"time"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// calibrationBins is the usual number for expected calibration error.
const calibrationBins = 10

// GenreReport scores the genre classifier on labelled texts.
type GenreReport struct {
	Texts    int  `json:"texts"`
	Accuracy Mean `json:"accuracy"`
	TopThree Mean `json:"top_three"`
	Unsure   Mean `json:"unsure"`
	// AccuracyWhenSure leaves out the texts that were called unsure.
	AccuracyWhenSure Mean `json:"accuracy_when_sure"`
	// CalibrationError is the mean gap between the first genre's probability and
	// how often it is right, over equal bins of probability (ECE).
	CalibrationError float64 `json:"calibration_error"`
	// Confusion counts the first guesses for each true genre.
	Confusion map[string]map[string]int `json:"confusion"`
	MS        Mean                      `json:"ms"` // for one text, once the model is loaded

	gaps [calibrationBins]float64 // the sum of each bin's probabilities, less its right answers
}

// Genres classifies every text of a CSV or JSONL file.
func Genres(ctx context.Context, s *shelf.Shelf, path string, progress func(story.Progress)) (GenreReport, error) {
	var report GenreReport
	rows, err := shelf.ReadRows(path)
	if err != nil {
		return report, err
	}
	if _, err := s.ClassifyText(ctx, rows[0].Text); err != nil { // loads the model
		return report, err
	}
	for i, row := range rows {
		progress(story.Progress{Step: story.StepStudy, Done: int64(i), Total: int64(len(rows))})
		start := time.Now()
		result, err := s.ClassifyText(ctx, row.Text)
		if err != nil {
			return report, err
		}
		report.MS.add(milliseconds(time.Since(start)))
		report.Add(story.GenreName(row.Genre), result.Verdict)
	}
	return report, nil
}

// Add counts one verdict on a text of the given genre.
func (r *GenreReport) Add(genre string, verdict story.Verdict) {
	first := verdict.Genres[0]
	right := first.Name == genre
	r.Texts++
	r.Accuracy.tally(right)
	r.TopThree.tally(slices.ContainsFunc(verdict.Genres, func(g story.Guess) bool { return g.Name == genre }))
	r.Unsure.tally(verdict.Unsure)
	if !verdict.Unsure {
		r.AccuracyWhenSure.tally(right)
	}

	bin := &r.gaps[min(int(first.Probability*calibrationBins), calibrationBins-1)]
	*bin += first.Probability
	if right {
		*bin--
	}
	r.CalibrationError = 0
	for _, gap := range r.gaps {
		r.CalibrationError += math.Abs(gap) / float64(r.Texts)
	}

	if r.Confusion == nil {
		r.Confusion = map[string]map[string]int{}
	}
	if r.Confusion[genre] == nil {
		r.Confusion[genre] = map[string]int{}
	}
	r.Confusion[genre][first.Name]++
}
