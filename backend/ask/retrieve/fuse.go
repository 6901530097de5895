package retrieve

import (
	"cmp"
	"maps"
	"slices"

	"storyshelf/backend/vector"
)

// rankDamping is the constant of reciprocal rank fusion. A small one lets the
// head of one list outvote the middle of both.
const rankDamping = 5

// votes are the fused scores of passages or stories, by id.
type votes[ID cmp.Ordered] map[ID]float64

func vote(rank int) float64 { return 1 / float64(rankDamping+rank) }

// fuse combines lists of ids, each best first, by their ranks alone.
func fuse[ID cmp.Ordered](lists ...[]ID) votes[ID] {
	fused := votes[ID]{}
	for _, list := range lists {
		for rank, id := range list {
			fused[id] += vote(rank)
		}
	}
	return fused
}

func (v votes[ID]) best() []ID {
	return slices.SortedFunc(maps.Keys(v), func(a, b ID) int {
		return cmp.Or(cmp.Compare(v[b], v[a]), cmp.Compare(a, b))
	})
}

// fusedWith reorders the ranking with another list's votes. The best score
// stays what it was, and the others are scaled to it.
func (r Ranking) fusedWith(other []int64) Ranking {
	own := make([]int64, len(r))
	for i, c := range r {
		own[i] = c.id
	}
	fused := fuse(own, other)
	scale := r[0].Score / fused[fused.best()[0]]
	for i := range r {
		r[i].Score = scale * fused[r[i].id]
	}
	return sorted(r)
}

func passageIDs(hits []vector.Hit) []int64 {
	ids := make([]int64, len(hits))
	for i, hit := range hits {
		ids[i] = hit.PassageID
	}
	return ids
}

func first[T any](list []T, n int) []T { return list[:min(len(list), n)] }
