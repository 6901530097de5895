package bench

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/blas/blas32"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

const (
	dimensions    = 384 // E5's
	storyPassages = 250 // about 7,000 words
	searches      = 50
	searchDepth   = 40
)

// Scale is how the vector stores do as they grow.
type Scale struct {
	Machine Machine `json:"machine"`
	Sizes   []Size  `json:"sizes"`
}

// Size is how one store does with one number of passages.
type Size struct {
	Store    string `json:"store"`
	Passages int    `json:"passages"`
	Library  Stats  `json:"whole_library_ms"`
	OneStory Stats  `json:"one_story_ms"`
	// MemoryBytes is how much filling it has added. It is 0 for a server.
	MemoryBytes uint64 `json:"memory_bytes"`
}

// TimeStores fills each store to each size with made-up vectors, which lie close together within a story, as real ones do.
func TimeStores(ctx context.Context, s *shelf.Shelf, sizes []int, progress func(story.Progress)) (report Scale, err error) {
	if report.Machine, err = machineOf(ctx, s); err != nil {
		return report, err
	}
	err = withEmptyStores(ctx, s.Models.Chosen().Settings, func(store emptyStore) error {
		debug.FreeOSMemory()
		empty, f := residentBytes(), filler{store: store, dice: rand.New(rand.NewPCG(1, 0))}
		for _, passages := range slices.Sorted(slices.Values(sizes)) {
			for f.passages < passages {
				progress(story.Progress{Step: story.StepBench, Subject: fmt.Sprint("Filling ", store.Name), Done: int64(f.passages), Total: int64(slices.Max(sizes))})
				if err := f.addStory(ctx, min(storyPassages, passages-f.passages)); err != nil {
					return err
				}
			}
			size, err := f.measure(ctx)
			if err != nil {
				return err
			}
			debug.FreeOSMemory()
			if store.Local {
				size.MemoryBytes = max(residentBytes(), empty) - empty
			}
			report.Sizes = append(report.Sizes, size)
		}
		return nil
	})
	return report, err
}

type filler struct {
	store    emptyStore
	dice     *rand.Rand
	centres  [][]float32 // of each story
	passages int
}

func (f *filler) addStory(ctx context.Context, passages int) error {
	centre := f.near(make([]float32, dimensions))
	set := vector.Set{StoryID: strconv.Itoa(len(f.centres)), Revision: 1}
	for range passages {
		f.passages++
		set.Points = append(set.Points, vector.Point{PassageID: int64(f.passages), Chapter: 1, Vector: f.near(centre)})
	}
	f.centres = append(f.centres, centre)
	if err := ctx.Err(); err != nil {
		return err
	}
	return f.store.Put(ctx, set)
}

// near returns a unit vector at a cosine of about 0.8 to a centre.
func (f *filler) near(centre []float32) []float32 {
	const spread = 0.04
	v := blas32.Vector{N: dimensions, Inc: 1, Data: make([]float32, dimensions)}
	for i, x := range centre {
		v.Data[i] = x + spread*float32(f.dice.NormFloat64())
	}
	blas32.Scal(1/blas32.Nrm2(v), v)
	return v.Data
}

func (f *filler) measure(ctx context.Context) (size Size, err error) {
	size = Size{Store: f.store.Name, Passages: f.passages}
	search := func(scoped bool) func(int) error {
		return func(int) error {
			var filter vector.Filter
			about := f.dice.IntN(len(f.centres))
			if scoped {
				filter.StoryIDs = []string{strconv.Itoa(about)}
			}
			_, err := f.store.Search(ctx, f.near(f.centres[about]), filter, searchDepth)
			return err
		}
	}
	if err := f.store.Settle(ctx); err != nil {
		return size, err
	}
	if size.Library, err = timeRounds(searches, search(false)); err != nil {
		return size, err
	}
	size.OneStory, err = timeRounds(searches, search(true))
	return size, err
}
