package genre

import (
	"context"
	"slices"

	"storyshelf/backend/setfit"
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
		Classes: 13, Windows: 3, Rate: 2e-3, Temperature: 0.1, Seed: seed,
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

	progress    func(story.Progress)
	done, total int64 // in passes of one window through one layer
	layers      int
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
	run := tuning{Trainer: t, network: setfit.NewNetwork(model, start.Layers), progress: progress, layers: model.Config.Layers}
	before := slices.Clone(c.Examples)
	for i := range c.Examples {
		if len(c.Examples[i].Windows) > 0 {
			run.examples = append(run.examples, &c.Examples[i])
		}
	}
	if err := run.run(ctx, start, append([]string{NotFiction}, c.Genres...), seed); err != nil {
		return err
	}
	c.Adapter = run.adapters[0]
	carryBuiltIn(before, c.Examples)
	return nil
}

func (t *tuning) run(ctx context.Context, start setfit.Adapter, classes []string, seed uint64) error {
	each := maxWindows
	for each > 1 && t.countWindows(each) > poolWindows {
		each--
	}
	recipe := recipeFor(t.countWindows(each), seed)
	const passesPerStep = 2.5 // forward and back
	stepCost := int64(passesPerStep * float64(start.Layers*2*min(recipe.Classes, len(classes))*t.countWindows(recipe.Windows)) / float64(len(t.examples)))
	t.total = int64(t.countWindows(maxWindows)*(t.layers+start.Layers)) + int64(len(t.adapters)*recipe.Steps)*stepCost

	if err := t.fillPool(ctx, each, t.layers-start.Layers); err != nil {
		return err
	}
	for fold := range t.adapters {
		samples := t.samplesOutside(fold, classes)
		tuner := t.network.NewTuner(start, samples, recipe, t.Threads)
		for range recipe.Steps {
			if err := t.work(ctx, stepCost, func() { tuner.Step() }); err != nil {
				return err
			}
		}
		t.adapters[fold] = tuner.Adapter()
		if len(samples) == 0 { // every example is in this fold
			t.drifts[fold] = t.drifts[0]
		} else if err := t.work(ctx, 0, func() { t.drifts[fold] = t.drift(t.adapters[fold], samples) }); err != nil {
			return err
		}
	}
	return t.embed(ctx, start.Layers)
}

func (t *tuning) countWindows(mostOfEach int) int {
	count := 0
	for _, e := range t.examples {
		count += min(len(e.Windows), mostOfEach)
	}
	return count
}

func (t *tuning) work(ctx context.Context, cost int64, work func()) error {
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
		if err := t.work(ctx, int64(total), func() { setfit.Each(count, t.Threads, func(i int) { work(first + i) }) }); err != nil {
			return err
		}
	}
	return nil
}

func (t *tuning) fillPool(ctx context.Context, each, frozenLayers int) error {
	t.pool = make([]map[string]setfit.State, len(t.examples))
	cost := func(i int) int { return min(each, len(t.examples[i].Windows)) * frozenLayers }
	return t.forEach(ctx, cost, func(i int) {
		t.pool[i] = map[string]setfit.State{}
		for _, text := range spread(t.examples[i].Windows, each) {
			t.pool[i][text] = t.network.Read(text)
		}
	})
}

func (t *tuning) samplesOutside(fold int, classes []string) []setfit.Sample {
	var samples []setfit.Sample
	for i, e := range t.examples {
		sample := setfit.Sample{Class: slices.Index(classes, e.Genre), Weight: e.weight()}
		for _, text := range e.Windows {
			if state, pooled := t.pool[i][text]; pooled {
				sample.Windows = append(sample.Windows, state)
			}
		}
		if e.Fold != fold {
			samples = append(samples, sample)
		}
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
		moves[i] = setfit.Difference(t.network.Embed(t.adapters[0], window), t.network.Embed(adapter, window))
	})
	return setfit.Mean(moves)
}

func (t *tuning) embed(ctx context.Context, layers int) error {
	cost := func(i int) int {
		return len(t.examples[i].Windows)*(t.layers+layers) - len(t.pool[i])*(t.layers-layers)
	}
	return t.forEach(ctx, cost, func(i int) {
		e := t.examples[i]
		var vectors, unseen [][]float32
		for _, text := range e.Windows {
			state, pooled := t.pool[i][text]
			if !pooled {
				state = t.network.Read(text)
			}
			vectors = append(vectors, t.network.Embed(t.adapters[0], state))
			unseen = append(unseen, setfit.Pool(t.network.Embed(t.adapters[e.Fold], state), t.drifts[e.Fold]))
		}
		e.vector, e.unseen, t.pool[i] = setfit.Pool(vectors...), setfit.Pool(unseen...), nil
	})
}
