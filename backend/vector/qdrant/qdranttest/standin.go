package qdranttest

import (
	"context"
	"crypto/tls"
	"io"
	"maps"
	"slices"
	"sync"

	pb "github.com/qdrant/go-client/qdrant"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

// standIn keeps collections in memory, and serves one call at a time.
type standIn struct {
	mu          sync.Mutex
	collections map[string]*collection
	// log gets the bytes of every vector and forgets none, like Qdrant's write-ahead log.
	log io.Writer
}

type collection struct {
	config  *pb.VectorsConfig
	indexes map[string]*pb.PayloadSchemaInfo
	points  map[uint64]*pb.PointStruct
}

func newStandIn(log io.Writer) *standIn {
	return &standIn{collections: map[string]*collection{}, log: log}
}

func (s *standIn) server(apiKey string, certificate *tls.Certificate) *grpc.Server {
	options := []grpc.ServerOption{grpc.UnaryInterceptor(func(ctx context.Context, request any, _ *grpc.UnaryServerInfo, handle grpc.UnaryHandler) (any, error) {
		if !slices.Contains(metadata.ValueFromIncomingContext(ctx, "api-key"), apiKey) {
			return nil, status.Error(codes.Unauthenticated, "wrong API key")
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		switch request := request.(type) {
		case *pb.CreateCollection, *pb.DeleteCollection:
		case interface{ GetCollectionName() string }:
			if s.collections[request.GetCollectionName()] == nil {
				return nil, status.Error(codes.NotFound, "no such collection")
			}
		}
		return handle(ctx, request)
	})}
	if certificate != nil {
		options = append(options, grpc.Creds(credentials.NewServerTLSFromCert(certificate)))
	}
	server := grpc.NewServer(options...)
	pb.RegisterQdrantServer(server, health{})
	pb.RegisterCollectionsServer(server, collections{standIn: s})
	pb.RegisterPointsServer(server, points{standIn: s})
	return server
}

type health struct{ pb.UnimplementedQdrantServer }

func (health) HealthCheck(context.Context, *pb.HealthCheckRequest) (*pb.HealthCheckReply, error) {
	return &pb.HealthCheckReply{Version: "stand-in"}, nil
}

type collections struct {
	pb.UnimplementedCollectionsServer
	*standIn
}

func (s collections) List(context.Context, *pb.ListCollectionsRequest) (*pb.ListCollectionsResponse, error) {
	reply := &pb.ListCollectionsResponse{}
	for _, name := range slices.Sorted(maps.Keys(s.collections)) {
		reply.Collections = append(reply.Collections, &pb.CollectionDescription{Name: name})
	}
	return reply, nil
}

func (s collections) Get(_ context.Context, r *pb.GetCollectionInfoRequest) (*pb.GetCollectionInfoResponse, error) {
	c := s.collections[r.GetCollectionName()]
	return &pb.GetCollectionInfoResponse{Result: &pb.CollectionInfo{
		Config:        &pb.CollectionConfig{Params: &pb.CollectionParams{VectorsConfig: c.config}},
		PayloadSchema: maps.Clone(c.indexes),
		PointsCount:   new(uint64(len(c.points))),
	}}, nil
}

func (s collections) Create(_ context.Context, r *pb.CreateCollection) (*pb.CollectionOperationResponse, error) {
	if s.collections[r.GetCollectionName()] != nil {
		return nil, status.Error(codes.AlreadyExists, "the collection exists")
	}
	s.collections[r.GetCollectionName()] = &collection{r.GetVectorsConfig(), map[string]*pb.PayloadSchemaInfo{}, map[uint64]*pb.PointStruct{}}
	return &pb.CollectionOperationResponse{Result: true}, nil
}

func (s collections) Delete(_ context.Context, r *pb.DeleteCollection) (*pb.CollectionOperationResponse, error) {
	delete(s.collections, r.GetCollectionName())
	return &pb.CollectionOperationResponse{Result: true}, nil
}
