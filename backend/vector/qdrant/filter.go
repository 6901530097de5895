package qdrant

import (
	pb "github.com/qdrant/go-client/qdrant"

	"storyshelf/backend/vector"
)

// conditions returns nil for a filter that allows everything.
func conditions(filter vector.Filter) *pb.Filter {
	var must, mustNot []*pb.Condition
	if len(filter.StoryIDs) > 0 {
		must = append(must, pb.NewMatchKeywords(fieldStory, filter.StoryIDs...))
	}
	if filter.Genre != "" {
		must = append(must, pb.NewMatchKeyword(fieldGenre, filter.Genre))
	}
	if filter.FromChapter > 0 {
		must = append(must, pb.NewRange(fieldChapter, &pb.Range{Gte: new(float64(filter.FromChapter))}))
	}
	if filter.UntilChapter > 0 {
		must = append(must, pb.NewRange(fieldChapter, &pb.Range{Lte: new(float64(filter.UntilChapter))}))
	}
	for id, end := range filter.Ends {
		// Not "ends after it": a point that an older release stored has no end, and would pass.
		mustNot = append(mustNot, pb.NewFilterAsCondition(&pb.Filter{
			Must:    []*pb.Condition{pb.NewMatchKeyword(fieldStory, id)},
			MustNot: []*pb.Condition{pb.NewRange(fieldEnd, &pb.Range{Lte: new(float64(end))})},
		}))
	}
	if len(must)+len(mustNot) == 0 {
		return nil
	}
	return &pb.Filter{Must: must, MustNot: mustNot}
}
