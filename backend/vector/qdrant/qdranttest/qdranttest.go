// Package qdranttest gives tests a Qdrant: the binary in STORYSHELF_TEST_QDRANT,
// or else a stand-in that speaks the part of its gRPC API that Storyshelf uses.
package qdranttest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/child"
	"storyshelf/backend/vector/qdrant"
)

const binaryVariable = "STORYSHELF_TEST_QDRANT"

// Real reports whether tests have a real Qdrant.
func Real() bool { return os.Getenv(binaryVariable) != "" }

// Binary returns a program to run as the bundled Qdrant. Without a real one it
// is the test binary, whose TestMain must call ServeIfAsked.
func Binary(tb testing.TB) string {
	tb.Helper()
	if Real() {
		return os.Getenv(binaryVariable)
	}
	self, err := os.Executable()
	require.NoError(tb, err)
	return self
}

// ServeIfAsked turns a test binary that was started as Qdrant into the stand-in.
func ServeIfAsked() {
	port := os.Getenv("QDRANT__SERVICE__GRPC_PORT")
	if port == "" {
		return
	}
	fmt.Fprintln(os.Stderr, serve(net.JoinHostPort(os.Getenv("QDRANT__SERVICE__HOST"), port)))
	os.Exit(1)
}

func serve(address string) error {
	if err := os.MkdirAll("storage", 0o700); err != nil {
		return err
	}
	log, err := os.CreateTemp("storage", "wal")
	if err != nil {
		return err
	}
	defer log.Close()
	listener, err := listen(address)
	if err != nil {
		return err
	}
	return newStandIn(log).server(os.Getenv("QDRANT__SERVICE__API_KEY"), nil).Serve(listener)
}

func listen(address string) (net.Listener, error) {
	return new(net.ListenConfig).Listen(context.Background(), "tcp", address)
}

// Server is a Qdrant with TLS and an API key, which keeps its data over a restart.
type Server struct {
	qdrant.Server
	tb          testing.TB
	port, dir   string
	certificate tls.Certificate
	standIn     *standIn
	// Stop stops it, until the next Start.
	Stop func()
}

// NewServer starts a server, which lasts until the test ends.
func NewServer(tb testing.TB) *Server {
	tb.Helper()
	s := &Server{tb: tb, port: freePort(tb), dir: tb.TempDir(), standIn: newStandIn(io.Discard)}
	s.Server = qdrant.Server{URL: "https://127.0.0.1:" + s.port, APIKey: "open sesame", CAFile: filepath.Join(s.dir, "cert.pem")}

	// httptest has a self-signed certificate for 127.0.0.1.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	s.certificate = lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(s.certificate.PrivateKey)
	require.NoError(tb, err)
	for name, block := range map[string]*pem.Block{
		"cert.pem": {Type: "CERTIFICATE", Bytes: s.certificate.Certificate[0]},
		"key.pem":  {Type: "PRIVATE KEY", Bytes: key},
	} {
		require.NoError(tb, os.WriteFile(filepath.Join(s.dir, name), pem.EncodeToMemory(block), 0o600))
	}
	s.Start()
	tb.Cleanup(func() { s.Stop() })
	return s
}

// Start starts a server that was stopped.
func (s *Server) Start() {
	if !Real() {
		listener, err := listen("127.0.0.1:" + s.port)
		require.NoError(s.tb, err)
		server := s.standIn.server(s.APIKey, &s.certificate)
		go server.Serve(listener) //nolint:errcheck // It ends at Stop.
		s.Stop = server.Stop
		return
	}
	cmd := exec.CommandContext(s.tb.Context(), Binary(s.tb))
	cmd.Dir = s.dir
	cmd.Env = []string{
		"QDRANT__SERVICE__HOST=127.0.0.1", "QDRANT__SERVICE__GRPC_PORT=" + s.port, "QDRANT__SERVICE__HTTP_PORT=" + freePort(s.tb),
		"QDRANT__SERVICE__API_KEY=" + s.APIKey, "QDRANT__TELEMETRY_DISABLED=true", "QDRANT__LOG_LEVEL=ERROR",
		"QDRANT__SERVICE__ENABLE_TLS=true", "QDRANT__TLS__CERT=cert.pem", "QDRANT__TLS__KEY=key.pem", "QDRANT__TLS__CA_CERT=cert.pem",
	}
	process, err := child.Start(cmd)
	require.NoError(s.tb, err)
	s.Stop = func() { process.Stop() }
	require.Eventually(s.tb, func() bool {
		store, err := qdrant.Connect(s.tb.Context(), s.Server, "any")
		return err == nil && store.Close() == nil
	}, time.Minute, 50*time.Millisecond)
}

func freePort(tb testing.TB) string {
	tb.Helper()
	listener, err := listen("127.0.0.1:0")
	require.NoError(tb, err)
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}
