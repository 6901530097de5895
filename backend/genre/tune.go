package genre

import (
	"context"
	"slices"

	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/story"
)

// The recipe. models/genres/README.md gives what else was tried.
const (
	tunedLayers = 1
	adapterRank = 8
	// poolWindows is how many windows tuning may draw on. Each takes 85 KB.
	poolWindows = 4000
)

func recipeFor(windows int, seed uint64) setfit.Recipe {
	const windowsPerStep, minSteps, maxSteps = 40, 10, 100
	return setfit.Recipe{
		Steps:   min(max(windows/windowsPerStep, minSteps), maxSteps),
		Classes: 13, // the built-in genres, and NotFiction
		Windows: 3, Rate: 2e-3, Temperature: 0.1, Seed: seed,
	}
}

// tuning is one run of full tuning. Beside the adapter that is kept, it tunes one
// without each fold, so that cross-validation judges the encoder too.
type tuning struct {
	Trainer
	network  *setfit.Network
	examples []*example                // those whose text is at hand
	pool     []map[string]setfit.State // for each of them, by a window's text
	adapters [1 + folds]setfit.Adapter // by the fold that each has not seen
	drifts   [1 + folds][]float32      // from each adapter's vectors to the kept one's

	progress func(story.Progress)
	// Work is counted in passes of one window through one layer.
	done, total   int64
	frozen, tuned int // layers
}

// tune starts from the built-in adapter and never from an earlier lesson's, so
// that tuning again does not tune harder.
func (t Trainer) tune(ctx context.Context, c *Classifier, seed uint64, progress func(story.Progress)) error {
	model, err := t.Checkpoint(ctx)
	if err != nil {
		return err
	}
	start := setfit.NewAdapter(model.Config, tunedLayers, adapterRank, seed)
	if !c.FromScratch {
		if start, err = t.restoreBuiltIn(c); err != nil {
			return err
		}
	}
	job := tuning{
		Trainer: t, network: setfit.NewNetwork(model, start.Layers), progress: progress,
		frozen: model.Config.Layers - start.Layers, tuned: start.Layers,
	}
	before := slices.Clone(c.Examples)
	for i := range c.Examples {
		if len(c.Examples[i].Windows) > 0 {
			job.examples = append(job.examples, &c.Examples[i])
		}
	}
	if err := job.run(ctx, start, append([]string{NotFiction}, c.Genres...), seed); err != nil {
		return err
	}
	c.Adapter = job.adapters[noFold]
	carryBuiltIn(before, c.Examples)
	return nil
}

func (t *tuning) run(ctx context.Context, start setfit.Adapter, classes []string, seed uint64) error {
	perExample := maxWindows
	for perExample > 1 && t.countWindows(perExample) > poolWindows {
		perExample--
	}
	recipe := recipeFor(t.countWindows(perExample), seed)
	stepCost := t.stepCost(recipe, len(classes))
	t.total = int64(t.countWindows(maxWindows)*t.windowCost()) + int64(len(t.adapters)*recipe.Steps)*stepCost

	if err := t.fillPool(ctx, perExample); err != nil {
		return err
	}
	for fold := range t.adapters {
		samples := t.samplesOutside(fold, classes)
		tuner := t.network.NewTuner(start, samples, recipe, t.Threads)
		for range recipe.Steps {
			if err := t.takeTurn(ctx, stepCost, func() { tuner.Step() }); err != nil {
				return err
			}
		}
		t.adapters[fold] = tuner.Adapter()
		if len(samples) == 0 { // every example is in this fold
			t.drifts[fold] = t.drifts[noFold]
		} else if err := t.takeTurn(ctx, 0, func() { t.drifts[fold] = t.drift(t.adapters[fold], samples) }); err != nil {
			return err
		}
	}
	return t.embed(ctx)
}

// stepCost estimates a step, which draws a pair of examples from each of its classes.
func (t *tuning) stepCost(recipe setfit.Recipe, classes int) int64 {
	const passes = 2.5 // forward and back
	drawn := 2 * min(recipe.Classes, classes)
	return int64(passes * float64(t.tuned*drawn*t.countWindows(recipe.Windows)) / float64(len(t.examples)))
}

// windowCost is that of embedding a window with the kept adapter, and with its fold's.
func (t *tuning) windowCost() int { return t.frozen + 2*t.tuned }

func (t *tuning) countWindows(perExample int) int {
	count := 0
	for _, e := range t.examples {
		count += min(len(e.Windows), perExample)
	}
	return count
}

// takeTurn reports the progress so far, and then does work once the CPU is free.
func (t *tuning) takeTurn(ctx context.Context, cost int64, work func()) error {
	t.progress(story.Progress{Step: story.StepTune, Done: t.done, Total: t.total})
	t.done += cost
	return t.Turn(ctx, work)
}

// forEach works through the examples, one on each thread at a time.
func (t *tuning) forEach(ctx context.Context, cost func(i int) int, work func(i int)) error {
	for first := 0; first < len(t.examples); first += t.Threads {
		count, total := min(t.Threads, len(t.examples)-first), 0
		for i := range count {
			total += cost(first + i)
		}
		if err := t.takeTurn(ctx, int64(total), func() { setfit.Each(count, t.Threads, func(i int) { work(first + i) }) }); err != nil {
			return err
		}
	}
	return nil
}

// fillPool runs the windows that the steps draw on through the frozen layers.
func (t *tuning) fillPool(ctx context.Context, perExample int) error {
	t.pool = make([]map[string]setfit.State, len(t.examples))
	cost := func(i int) int { return min(perExample, len(t.examples[i].Windows)) * t.frozen }
	return t.forEach(ctx, cost, func(i int) {
		t.pool[i] = map[string]setfit.State{}
		for _, text := range spread(t.examples[i].Windows, perExample) {
			t.pool[i][text] = t.network.Read(text)
		}
	})
}

func (t *tuning) samplesOutside(fold int, classes []string) []setfit.Sample {
	var samples []setfit.Sample
	for i, e := range t.examples {
		if e.Fold == fold {
			continue
		}
		sample := setfit.Sample{Class: slices.Index(classes, e.Genre), Weight: e.weight()}
		for _, text := range e.Windows {
			if state, pooled := t.pool[i][text]; pooled {
				sample.Windows = append(sample.Windows, state)
			}
		}
		samples = append(samples, sample)
	}
	return samples
}

// drift measures what chance alone puts between two tunings, on samples that both
// have seen. One head is to judge the vectors of both.
func (t *tuning) drift(adapter setfit.Adapter, samples []setfit.Sample) []float32 {
	const measured = 64
	samples = spread(samples, measured)
	moves := make([][]float32, len(samples))
	setfit.Each(len(samples), t.Threads, func(i int) {
		window := samples[i].Windows[0]
		moves[i] = setfit.Difference(t.network.Embed(t.adapters[noFold], window), t.network.Embed(adapter, window))
	})
	return setfit.Mean(moves)
}

// embed gives each example its new vectors, and frees its part of the pool.
func (t *tuning) embed(ctx context.Context) error {
	cost := func(i int) int { return len(t.examples[i].Windows)*t.windowCost() - len(t.pool[i])*t.frozen }
	return t.forEach(ctx, cost, func(i int) {
		e := t.examples[i]
		var vectors, unseen [][]float32
		for _, text := range e.Windows {
			state, pooled := t.pool[i][text]
			if !pooled {
				state = t.network.Read(text)
			}
			vectors = append(vectors, t.network.Embed(t.adapters[noFold], state))
			unseen = append(unseen, setfit.Pool(t.network.Embed(t.adapters[e.Fold], state), t.drifts[e.Fold]))
		}
		e.vector, e.unseen, t.pool[i] = setfit.Pool(vectors...), setfit.Pool(unseen...), nil
	})
}
