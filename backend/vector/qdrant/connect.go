// Package qdrant keeps vectors in a Qdrant collection, on a server that is
// running already or on one that it starts.
package qdrant

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	pb "github.com/qdrant/go-client/qdrant"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"storyshelf/backend/story"
)

const (
	restPort, grpcPort = "6333", "6334"
	connectPatience    = 3 * time.Second
	callPatience       = time.Minute
)

// Server says where a Qdrant is, and how to be let in.
type Server struct {
	URL    string
	APIKey string
	CAFile string // PEM certificates to trust in place of the system's
}

// Connect returns the store in a server's collection, which is made on the first Put.
func Connect(ctx context.Context, server Server, collection string) (*Store, error) {
	address, err := url.Parse(server.URL)
	if err != nil || address.Hostname() == "" {
		return nil, story.Errorf(story.CodeInvalid, "No Qdrant server is named; give its address in the settings, as qdrant_url.").Because(err)
	}
	// People know the REST port, which Qdrant's dashboard and cloud console show.
	port := cmp.Or(address.Port(), grpcPort)
	if port == restPort {
		port = grpcPort
	}
	s := &Store{collection: collection, address: net.JoinHostPort(address.Hostname(), port)}
	config := &pb.Config{
		UseTLS:                 address.Scheme == "https",
		SkipCompatibilityCheck: true, // it can block for a minute
		KeepAliveTime:          -1,   // an idle app stays silent
		GrpcOptions:            []grpc.DialOption{grpc.WithChainUnaryInterceptor(s.intercept(server.APIKey))},
	}
	// go-client joins these without the brackets that IPv6 needs.
	config.Host = strings.TrimSuffix(s.address, ":"+port)
	if _, err := fmt.Sscan(port, &config.Port); err != nil {
		return nil, err
	}
	if config.UseTLS {
		if config.TLSConfig, err = trusting(server.CAFile); err != nil {
			return nil, err
		}
	}
	if s.client, err = pb.NewGrpcClient(config); err != nil {
		return nil, err
	}
	if err := s.greet(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) greet(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, connectPatience)
	defer cancel()
	health, err := s.client.Qdrant().HealthCheck(ctx, &pb.HealthCheckRequest{})
	if err != nil {
		return err
	}
	s.version = health.GetVersion()
	// Unlike a health check, this needs the key.
	info, err := s.describe(ctx)
	if info == nil {
		return err
	}
	// A kill may have come between the collection and its indexes, without which a strict server refuses filters.
	return s.indexPayload(ctx, info.GetPayloadSchema())
}

func trusting(caFile string) (*tls.Config, error) {
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if caFile == "" {
		return config, nil
	}
	config.RootCAs = x509.NewCertPool()
	if certificates, err := os.ReadFile(caFile); !config.RootCAs.AppendCertsFromPEM(certificates) {
		return nil, story.Errorf(story.CodeInvalid, "%s holds no PEM certificate that can be read; correct qdrant_ca_file in the settings.", caFile).Because(err)
	}
	return config, nil
}

// intercept gives every call a deadline, the key, and errors in words. Were go-client
// given the key, it would log a warning even for a server on this machine.
func (s *Store) intercept(apiKey string) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
		ctx, cancel := context.WithTimeout(ctx, callPatience)
		defer cancel()
		if apiKey != "" {
			ctx = metadata.AppendToOutgoingContext(ctx, "api-key", apiKey)
		}
		err := invoke(ctx, method, request, reply, conn, options...)
		if err == nil {
			return nil
		}
		if errors.Is(ctx.Err(), context.Canceled) {
			return ctx.Err()
		}
		return story.Errorf(story.CodeNetwork, "Qdrant at %s %s.", s.address, complaint(status.Convert(err))).Because(err)
	}
}

func complaint(failure *status.Status) string {
	switch code, message := failure.Code(), failure.Message(); {
	case code == codes.Unauthenticated, code == codes.PermissionDenied:
		return "refused the API key; give one that may write"
	case strings.Contains(message, "x509:"):
		return "has a certificate that is not trusted or not its own; check the address, or name its CA file"
	case strings.Contains(message, "handshake"), strings.Contains(message, "server preface"):
		return "does not answer as expected; check http or https, and that the port is its gRPC one"
	case code == codes.Unavailable:
		return "cannot be reached"
	case code == codes.DeadlineExceeded, code == codes.Canceled:
		return "does not answer"
	default:
		return "reported an error (" + message + ")"
	}
}

// Warning says what would leave this machine for a server, or "" if it is on this one.
func (s Server) Warning() string {
	address, err := url.Parse(s.URL)
	if err != nil || address.Hostname() == "" {
		return ""
	}
	host := address.Hostname()
	if ip, _ := netip.ParseAddr(host); ip.IsLoopback() || strings.EqualFold(host, "localhost") {
		return ""
	}
	warning := host + " is not this machine. It is sent your stories’ genres, and vectors of their passages and of your questions, from which much of the text can be guessed."
	if address.Scheme != "https" {
		warning += " Without https, anyone on the way can read them, and the API key."
	}
	return warning
}
