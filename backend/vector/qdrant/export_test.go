package qdrant

import (
	"context"

	pb "github.com/qdrant/go-client/qdrant"
)

// PutWithoutEnd makes the collection as releases did whose points had no end, and stores one point.
func (s *Store) PutWithoutEnd(ctx context.Context, storyID string, passageID uint64, vector []float32) error {
	if err := s.recreate(ctx, len(vector)); err != nil {
		return err
	}
	if err := s.indexPayload(ctx, map[string]*pb.PayloadSchemaInfo{fieldEnd: {}}); err != nil {
		return err
	}
	_, err := s.client.Points().Upsert(ctx, &pb.UpsertPoints{CollectionName: s.collection, Wait: new(true), Points: []*pb.PointStruct{{
		Id: pb.NewIDNum(passageID), Vectors: pb.NewVectorsDense(vector),
		Payload: pb.NewValueMap(map[string]any{fieldStory: storyID, fieldChapter: 1, fieldFirst: true}),
	}}})
	return err
}
