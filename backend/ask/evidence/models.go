package evidence

import (
	"context"
	"slices"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/story"
)

const (
	// batch is how many texts a model is given between two reports of progress.
	batch = 24
	// sceneCost is how many windows the reranker reads while the reader reads one scene.
	sceneCost = 6
	// The models' log-odds seldom go beyond this, either way.
	logitRange = 10
)

type progress struct {
	parts, done, total int
	report             func(done, total int)
}

func (p *progress) add(work int) {
	if p.done += work; p.report != nil {
		p.report(min(p.done, p.total), p.total)
	}
}

// strength puts a model's log-odds on the scale of the other clues, where 0 is no sign at all.
func strength(logit float64) float64 { return max(0, (logit+logitRange)/(2*logitRange)) }

func rerank(ctx context.Context, reranker retrieve.Reranker, part query.Part, candidates []Candidate, tally *progress) error {
	for some := range slices.Chunk(candidates, batch) {
		texts := make([]string, len(some))
		for i, c := range some {
			texts[i] = c.Text
		}
		scores, err := reranker.Score(ctx, part.Search, texts)
		if err != nil {
			return err
		}
		for i, score := range scores {
			some[i].Clues["reranked"], some[i].Clues["reranker"] = 1, strength(retrieve.LogOdds(score))
		}
		tally.add(len(some))
	}
	return nil
}

// read gives the reader model the best candidates with their neighbours, as it needs to know who "he" is.
func read(ctx context.Context, reader Reader, part query.Part, candidates []Candidate, count int, tally *progress) error {
	for some := range slices.Chunk(scenes(candidates, count), batch) {
		texts := make([]string, len(some))
		for i, scene := range some {
			texts[i] = scene.Text
		}
		picks, err := reader.Read(ctx, part.Search, texts)
		if err != nil {
			return err
		}
		for i, pick := range picks {
			pick.Start, pick.End = some[i].Start+pick.Start, some[i].Start+pick.End
			credit(candidates, some[i], pick)
		}
		tally.add(sceneCost * len(some))
	}
	return nil
}

// scenes widens the best candidates that no better one's scene holds.
func scenes(bestFirst []Candidate, count int) (scenes []story.Passage) {
	for _, c := range bestFirst {
		if len(scenes) == count {
			break
		}
		if slices.ContainsFunc(scenes, func(scene story.Passage) bool { return holds(scene, c.Passage) }) {
			continue
		}
		before, _ := c.neighbour(-1)
		after, _ := c.neighbour(1)
		scene := c.Passage
		scene.Span = story.Span{Start: before.Start, End: after.End}
		scene.Text = scene.Of(c.skim.book.Text)
		scenes = append(scenes, scene)
	}
	return scenes
}

func credit(candidates []Candidate, scene story.Passage, pick story.Pick) {
	margin := strength(pick.Margin)
	for i, c := range candidates {
		if !holds(scene, c.Passage) {
			continue
		}
		c.Clues["read"], c.Clues["reader in the scene"] = 1, max(c.Clues["reader in the scene"], margin)
		if c.Start <= pick.Start && pick.End <= c.End && (c.Pick == nil || pick.Margin > c.Pick.Margin) {
			candidates[i].Pick, c.Clues["picked"], c.Clues["reader"] = &pick, 1, margin
		}
	}
}

func holds(outer, inner story.Passage) bool {
	return outer.StoryID == inner.StoryID && outer.Start <= inner.Start && inner.End <= outer.End
}
