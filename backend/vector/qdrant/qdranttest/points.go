package qdranttest

import (
	"cmp"
	"context"
	"encoding/binary"
	"maps"
	"slices"

	pb "github.com/qdrant/go-client/qdrant"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

type points struct {
	pb.UnimplementedPointsServer
	*standIn
}

func (s points) CreateFieldIndex(_ context.Context, r *pb.CreateFieldIndexCollection) (*pb.PointsOperationResponse, error) {
	s.collections[r.GetCollectionName()].indexes[r.GetFieldName()] = &pb.PayloadSchemaInfo{}
	return &pb.PointsOperationResponse{}, nil
}

func (s points) Upsert(_ context.Context, r *pb.UpsertPoints) (*pb.PointsOperationResponse, error) {
	c := s.collections[r.GetCollectionName()]
	for _, point := range r.GetPoints() {
		if uint64(len(values(point))) != c.config.GetParams().GetSize() {
			return nil, status.Error(codes.InvalidArgument, "wrong vector size")
		}
		if err := binary.Write(s.log, binary.LittleEndian, values(point)); err != nil {
			return nil, err
		}
		c.points[point.GetId().GetNum()] = point
	}
	return &pb.PointsOperationResponse{}, nil
}

func (s points) SetPayload(_ context.Context, r *pb.SetPayloadPoints) (*pb.PointsOperationResponse, error) {
	for _, id := range r.GetPointsSelector().GetPoints().GetIds() {
		point := s.collections[r.GetCollectionName()].points[id.GetNum()]
		if point == nil {
			return nil, status.Error(codes.NotFound, "no such point")
		}
		maps.Copy(point.GetPayload(), r.GetPayload())
	}
	return &pb.PointsOperationResponse{}, nil
}

func (s points) Delete(_ context.Context, r *pb.DeletePoints) (*pb.PointsOperationResponse, error) {
	c := s.collections[r.GetCollectionName()]
	found, err := c.matching(r.GetPoints().GetFilter())
	for _, point := range found {
		delete(c.points, point.GetId().GetNum())
	}
	return &pb.PointsOperationResponse{}, err
}

func (s points) Scroll(_ context.Context, r *pb.ScrollPoints) (*pb.ScrollResponse, error) {
	found, err := s.collections[r.GetCollectionName()].matching(r.GetFilter())
	reply := &pb.ScrollResponse{}
	for _, point := range found {
		if len(reply.GetResult()) == int(r.GetLimit()) {
			reply.NextPageOffset = point.GetId()
			break
		}
		if point.GetId().GetNum() >= r.GetOffset().GetNum() {
			reply.Result = append(reply.Result, &pb.RetrievedPoint{Id: point.GetId(), Payload: maps.Clone(point.GetPayload())})
		}
	}
	return reply, err
}

func (s points) Query(_ context.Context, r *pb.QueryPoints) (*pb.QueryResponse, error) {
	c, query := s.collections[r.GetCollectionName()], r.GetQuery().GetNearest().GetDense().GetData()
	if uint64(len(query)) != c.config.GetParams().GetSize() {
		return nil, status.Error(codes.InvalidArgument, "wrong vector size")
	}
	found, err := c.matching(r.GetFilter())
	scored := make([]*pb.ScoredPoint, len(found))
	for i, point := range found {
		scored[i] = &pb.ScoredPoint{Id: point.GetId()}
		for j, x := range values(point) {
			scored[i].Score += x * query[j]
		}
	}
	slices.SortStableFunc(scored, func(a, b *pb.ScoredPoint) int { return cmp.Compare(b.GetScore(), a.GetScore()) })
	return &pb.QueryResponse{Result: scored[:min(len(scored), int(r.GetLimit()))]}, err
}

func values(point *pb.PointStruct) []float32 {
	return point.GetVectors().GetVector().GetDense().GetData()
}
