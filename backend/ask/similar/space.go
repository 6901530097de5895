package similar

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"storyshelf/backend/story"
)

const (
	// passagesEach stand for a story of any length. They cover one of 2,500 words whole.
	passagesEach = 48
	// passagesWeighed is more than a novel of 100,000 words has.
	passagesWeighed = 4000
)

// space places each story at the mean of its passages, as seen from the middle of the shelf.
// An embedder's vectors all point much the same way, and the mean of a long story most of all,
// so from the origin a novel would seem near to everything.
type space struct {
	middle     []float64
	directions map[string][]float64 // of unit length, by story
}

// chart takes the whole shelf, as the middle of a scope of two or three stories would mean nothing.
func chart(ctx context.Context, library Library, all []story.Story) (space, error) {
	s := space{directions: map[string][]float64{}}
	for _, one := range all {
		points, err := library.SampleVectors(ctx, one.ID, passagesEach)
		if err != nil {
			return s, err
		}
		if len(points) == 0 {
			continue
		}
		if s.middle == nil {
			s.middle = make([]float64, len(points[0].Vector))
		}
		if len(points[0].Vector) != len(s.middle) {
			return s, errSwitched()
		}
		mean := make([]float64, len(s.middle))
		for _, point := range points {
			for i, value := range point.Vector {
				mean[i] += float64(value)
			}
		}
		floats.Scale(1/float64(len(points)), mean)
		floats.Add(s.middle, mean)
		s.directions[one.ID] = mean
	}
	floats.Scale(1/float64(len(s.directions)), s.middle)
	for _, mean := range s.directions {
		s.centre(mean)
	}
	return s, nil
}

func errSwitched() error {
	return story.Errorf(story.CodeBusy, "The embedder was switched meanwhile; ask again when the stories are indexed.")
}

// centre turns a place into its direction from the middle.
func (s space) centre(place []float64) {
	floats.Sub(place, s.middle)
	if length := floats.Norm(place, 2); length > 0 {
		floats.Scale(1/length, place)
	}
}

func (s space) has(id string) bool { return s.directions[id] != nil }

// likeness is a cosine, kept from rounding past its range.
func (s space) likeness(a, b string) float64 {
	return max(-1, min(floats.Dot(s.directions[a], s.directions[b]), 1))
}

// nearest orders those of some stories that have any vectors.
func (s space) nearest(given string, others []story.Story) []story.Story {
	others = slices.DeleteFunc(slices.Clone(others), func(other story.Story) bool { return !s.has(other.ID) })
	slices.SortStableFunc(others, func(a, b story.Story) int { return cmp.Compare(s.likeness(given, b.ID), s.likeness(given, a.ID)) })
	return others
}

// nearestPassage returns the id of the passage of another story that is most like the given one.
func (s space) nearestPassage(ctx context.Context, library Library, given, other string) (id int64, err error) {
	points, err := library.SampleVectors(ctx, other, passagesWeighed)
	place, best := make([]float64, len(s.middle)), math.Inf(-1)
	for _, point := range points {
		if len(point.Vector) != len(place) {
			return 0, errSwitched()
		}
		for i, value := range point.Vector {
			place[i] = float64(value)
		}
		s.centre(place)
		if likeness := floats.Dot(place, s.directions[given]); likeness > best {
			id, best = point.PassageID, likeness
		}
	}
	return id, err
}
