package qdrant

import (
	"context"
	"time"

	pb "github.com/qdrant/go-client/qdrant"
)

// prepare sees that the collection is there. One for vectors of another size was
// another embedder's, and is replaced.
func (s *Store) prepare(ctx context.Context, dimensions int) error {
	info, err := s.describe(ctx)
	if err != nil || info.GetConfig().GetParams().GetVectorsConfig().GetParams().GetSize() == uint64(dimensions) {
		return err
	}
	if err := s.recreate(ctx, dimensions); err != nil {
		return err
	}
	return s.indexPayload(ctx, nil)
}

// describe returns nil if there is no collection.
func (s *Store) describe(ctx context.Context) (*pb.CollectionInfo, error) {
	info, err := s.client.Collections().Get(ctx, &pb.GetCollectionInfoRequest{CollectionName: s.collection})
	return info.GetResult(), unlessAbsent(err)
}

func (s *Store) indexPayload(ctx context.Context, indexed map[string]*pb.PayloadSchemaInfo) error {
	// These come before any point, so that HNSW gets the extra links that filtered searches follow.
	for field, kind := range map[string]pb.FieldType{
		fieldStory:   pb.FieldType_FieldTypeKeyword,
		fieldGenre:   pb.FieldType_FieldTypeKeyword,
		fieldChapter: pb.FieldType_FieldTypeInteger,
		fieldEnd:     pb.FieldType_FieldTypeInteger,
		fieldFirst:   pb.FieldType_FieldTypeBool,
	} {
		if indexed[field] != nil {
			continue
		}
		request := &pb.CreateFieldIndexCollection{CollectionName: s.collection, FieldName: field, FieldType: &kind, Wait: new(true)}
		if _, err := s.client.Points().CreateFieldIndex(ctx, request); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) recreate(ctx context.Context, dimensions int) error {
	if err := s.Drop(ctx); err != nil {
		return err
	}
	_, err := s.client.Collections().Create(ctx, &pb.CreateCollection{
		CollectionName: s.collection,
		VectorsConfig:  pb.NewVectorsConfig(&pb.VectorParams{Size: uint64(dimensions), Distance: pb.Distance_Cosine}),
		HnswConfig:     &pb.HnswConfigDiff{M: new(uint64(16)), EfConstruct: new(uint64(128))},
		// By default a small library is cut into a segment for each core, each too small for HNSW.
		OptimizersConfig: &pb.OptimizersConfigDiff{DefaultSegmentNumber: new(uint64(1))},
	})
	return err
}

// Settle waits until the server has finished indexing.
func (s *Store) Settle(ctx context.Context) error {
	for {
		// It may not have begun yet, so the first look comes after a pause too.
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
		}
		if info, err := s.describe(ctx); err != nil || info.GetStatus() != pb.CollectionStatus_Yellow {
			return err
		}
	}
}

// Drop deletes the collection.
func (s *Store) Drop(ctx context.Context) error {
	_, err := s.client.Collections().Delete(ctx, &pb.DeleteCollection{CollectionName: s.collection})
	return unlessAbsent(err)
}
