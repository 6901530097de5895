package genre

import (
	"cmp"
	"context"
	"slices"

	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/story"
)

const (
	maxGuesses  = 3
	maxEvidence = 3
	// A verdict is undecided when its first genre is less likely than
	// minProbability, or leads the second by less than minLead.
	minProbability = 0.4
	minLead        = 0.15
)

// Encoder is the sentence encoder that classifiers adapt.
type Encoder interface {
	// Embed returns a unit vector for each text, as a classifier's adapter has it.
	Embed(ctx context.Context, c *Classifier, texts []string) ([][]float32, error)
}

// Classify tells the genre of a text.
func (c *Classifier) Classify(ctx context.Context, encoder Encoder, text string) (story.Verdict, error) {
	reading, spans, err := c.read(ctx, encoder, text)
	if err != nil {
		return story.Verdict{}, err
	}
	verdict, telling := c.judge(reading)
	for _, window := range telling {
		verdict.Evidence = append(verdict.Evidence, story.Excerpt{Span: spans[window], Text: spans[window].Of(text)})
	}
	return verdict, nil
}

// read is the slow half of classifying. Its outcome suits any classifier with the same encoder.
func (c *Classifier) read(ctx context.Context, encoder Encoder, text string) (story.GenreReading, []story.Span, error) {
	spans, doubt := survey(text)
	vectors, err := encoder.Embed(ctx, c, excerpts(text, spans))
	return story.GenreReading{Vectors: vectors, Doubt: doubt}, spans, err
}

// judge returns a verdict without evidence, and the windows that would give it.
func (c *Classifier) judge(reading story.GenreReading) (story.Verdict, []int) {
	var all, fiction []int
	for i, vector := range reading.Vectors {
		all = append(all, i)
		if c.isFiction(vector) {
			fiction = append(fiction, i)
		}
	}
	doubt := reading.Doubt
	// A short story under a long licence is a small share too, but its windows lie together.
	together := len(fiction) > 1 && fiction[len(fiction)-1]-fiction[0] == len(fiction)-1
	if float64(len(fiction)) < minUsableShare*float64(len(all)) && !together {
		doubt = cmp.Or(doubt, story.DoubtNotFiction)
	}
	if len(fiction) == 0 {
		fiction = all
	}
	vectors := make([][]float32, len(fiction))
	for i, window := range fiction {
		vectors[i] = reading.Vectors[window]
	}

	guesses := c.guess(setfit.Pool(vectors...))
	if first, second := guesses[0].Probability, guesses[1].Probability; first < minProbability || first-second < minLead {
		doubt = cmp.Or(doubt, story.DoubtUndecided)
	}
	verdict := story.Verdict{Genres: guesses, Unsure: doubt != "", Doubt: doubt, Evidence: []story.Excerpt{}}
	return verdict, c.mostTelling(slices.Index(c.Genres, guesses[0].Name), reading.Vectors, fiction)
}

func (c *Classifier) isFiction(vector []float32) bool {
	return len(c.gate) == 0 || c.gate.Probabilities(vector)[classNotFiction] < notFictionBar
}

func (c *Classifier) guess(vector []float32) []story.Guess {
	guesses := make([]story.Guess, len(c.Genres))
	for i, probability := range c.head.Probabilities(vector) {
		guesses[i] = story.Guess{Name: c.Genres[i], Probability: float64(probability)}
	}
	slices.SortStableFunc(guesses, func(a, b story.Guess) int { return cmp.Compare(b.Probability, a.Probability) })
	return guesses[:min(maxGuesses, len(guesses))]
}

// mostTelling ranks windows by how strongly each, alone, points to a genre. After
// the best, it leaves out any that points to another genre first.
func (c *Classifier) mostTelling(genre int, vectors [][]float32, windows []int) []int {
	chances := make([][]float32, len(vectors))
	for _, window := range windows {
		chances[window] = c.head.Probabilities(vectors[window])
	}
	slices.SortStableFunc(windows, func(a, b int) int { return cmp.Compare(chances[b][genre], chances[a][genre]) })
	best := windows[0]
	windows = slices.DeleteFunc(windows, func(w int) bool { return w != best && chances[w][genre] < slices.Max(chances[w]) })
	return windows[:min(maxEvidence, len(windows))]
}

// predict returns the tag for a story. A text that is not English fiction gets none.
func (c *Classifier) predict(storyID string, reading story.GenreReading) story.Prediction {
	verdict, _ := c.judge(reading)
	if verdict.Unsure && verdict.Doubt != story.DoubtUndecided {
		return story.Prediction{StoryID: storyID}
	}
	return story.Prediction{StoryID: storyID, Genre: verdict.Genres[0].Name, Unsure: verdict.Unsure}
}
