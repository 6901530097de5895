package qdrant

import (
	"context"
	"fmt"
	"slices"

	pb "github.com/qdrant/go-client/qdrant"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"storyshelf/backend/vector"
)

// The payload of a point, whose id is its passage's. No text is sent.
const (
	fieldStory    = "story"
	fieldGenre    = "genre"
	fieldChapter  = "chapter"
	fieldEnd      = "end"
	fieldFirst    = "first"    // true on one point of each story
	fieldRevision = "revision" // on that point, once all the others are stored
)

const (
	// batchPoints keeps a message under gRPC's usual 4 MB, even at 1,024 dimensions.
	batchPoints = 512
	// searchBreadth is HNSW's ef; docs/measurements.md gives its recall.
	searchBreadth = 256
)

// Store is a vector.Remote.
type Store struct {
	client           *pb.GrpcClient
	collection       string
	address, version string
}

// Name describes the server.
func (s *Store) Name() string { return fmt.Sprintf("Qdrant %s at %s", s.version, s.address) }

// Close closes the connection.
func (s *Store) Close() error { return s.client.Close() }

// Put replaces the points of a story. If it is cut short, the story has revision 0.
func (s *Store) Put(ctx context.Context, set vector.Set) error {
	if len(set.Points) == 0 {
		return s.Delete(ctx, set.StoryID)
	}
	if err := s.prepare(ctx, len(set.Points[0].Vector)); err != nil {
		return err
	}
	if err := s.Delete(ctx, set.StoryID); err != nil {
		return err
	}
	genres := make([]any, len(set.Genres))
	for i, genre := range set.Genres {
		genres[i] = genre
	}
	first := set.Points[0].PassageID
	for batch := range slices.Chunk(set.Points, batchPoints) {
		request := &pb.UpsertPoints{CollectionName: s.collection, Wait: new(true)}
		for _, point := range batch {
			payload, err := pb.TryValueMap(map[string]any{
				fieldStory: set.StoryID, fieldGenre: genres, fieldChapter: point.Chapter, fieldEnd: point.End, fieldFirst: point.PassageID == first,
			})
			if err != nil {
				return err
			}
			request.Points = append(request.Points, &pb.PointStruct{
				Id: pb.NewIDNum(uint64(point.PassageID)), Vectors: pb.NewVectorsDense(point.Vector), Payload: payload,
			})
		}
		if _, err := s.client.Points().Upsert(ctx, request); err != nil {
			return err
		}
	}
	_, err := s.client.Points().SetPayload(ctx, &pb.SetPayloadPoints{
		CollectionName: s.collection, Wait: new(true),
		PointsSelector: pb.NewPointsSelector(pb.NewIDNum(uint64(first))),
		Payload:        map[string]*pb.Value{fieldRevision: pb.NewValueInt(int64(set.Revision))},
	})
	return err
}

// Delete drops a story's points.
func (s *Store) Delete(ctx context.Context, storyID string) error {
	_, err := s.client.Points().Delete(ctx, &pb.DeletePoints{
		CollectionName: s.collection, Wait: new(true),
		Points: pb.NewPointsSelectorFilter(&pb.Filter{Must: []*pb.Condition{pb.NewMatchKeyword(fieldStory, storyID)}}),
	})
	return unlessAbsent(err)
}

// Revisions tells which stories the store holds.
func (s *Store) Revisions(ctx context.Context) (map[string]vector.Revision, error) {
	revisions := map[string]vector.Revision{}
	request := &pb.ScrollPoints{
		CollectionName: s.collection, Limit: new(uint32(batchPoints)),
		Filter:      &pb.Filter{Must: []*pb.Condition{pb.NewMatchBool(fieldFirst, true)}},
		WithPayload: pb.NewWithPayloadInclude(fieldStory, fieldRevision),
	}
	for {
		page, err := s.client.Points().Scroll(ctx, request)
		for _, point := range page.GetResult() {
			revisions[point.GetPayload()[fieldStory].GetStringValue()] = vector.Revision(point.GetPayload()[fieldRevision].GetIntegerValue())
		}
		if request.Offset = page.GetNextPageOffset(); request.Offset == nil {
			return revisions, unlessAbsent(err)
		}
	}
}

// Search returns the best points among those that pass the filter.
func (s *Store) Search(ctx context.Context, query []float32, filter vector.Filter, limit int) ([]vector.Hit, error) {
	request := &pb.QueryPoints{
		CollectionName: s.collection, Query: pb.NewQueryDense(query), Limit: new(uint64(limit)),
		Filter: conditions(filter), Params: &pb.SearchParams{HnswEf: new(uint64(searchBreadth))},
	}
	found, err := s.client.Points().Query(ctx, request)
	var hits []vector.Hit
	for _, point := range found.GetResult() {
		hits = append(hits, vector.Hit{PassageID: int64(point.GetId().GetNum()), Score: float64(point.GetScore())})
	}
	return hits, unlessAbsent(err)
}

// unlessAbsent treats a collection that does not exist as an empty one.
func unlessAbsent(err error) error {
	if status.Code(err) == codes.NotFound {
		return nil
	}
	return err
}
