package qdrant

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"storyshelf/backend/internal/child"
	"storyshelf/backend/story"
)

const (
	startPatience = time.Minute // it loads its collection before it listens
	stopPatience  = 3 * time.Second
	pollEvery     = 25 * time.Millisecond
)

// Bundled is a Store in a Qdrant that this process runs.
type Bundled struct {
	*Store
	process *child.Process
	lock    *flock.Flock
}

// Start runs a Qdrant binary with its files in dir, and calls ended when it has
// exited, for whatever reason. If another process is using dir, the error is story.CodeBusy.
func Start(ctx context.Context, binary, dir string, ended func(error)) (*Bundled, error) {
	if _, err := exec.LookPath(binary); err != nil {
		return nil, story.Errorf(story.CodeInvalid, "There is no Qdrant program at %s; name one in the settings, as qdrant_binary.", binary).Because(err)
	}
	lock, err := Files(dir).lock()
	if err != nil {
		return nil, err
	}
	b := &Bundled{lock: lock}
	err = b.launch(ctx, binary, dir)
	if story.Is(err, story.CodeWorkerDied) {
		// Damaged storage keeps it from starting, and holds nothing but copies.
		if err = os.RemoveAll(Files(dir).storage()); err == nil {
			err = b.launch(ctx, binary, dir)
		}
	}
	if err != nil {
		return nil, errors.Join(err, b.lock.Close())
	}
	go func() {
		<-b.process.Exited()
		ended(stopped(b.process))
	}()
	return b, nil
}

func stopped(process *child.Process) error {
	exit := process.Stop()
	return story.Errorf(story.CodeWorkerDied, "The bundled Qdrant stopped (%s).", exit.Status).Because(errors.New(exit.String()))
}

func (b *Bundled) launch(ctx context.Context, binary, dir string) error {
	ports, err := freePorts(ctx, 2)
	if err != nil {
		return err
	}
	server := Server{URL: "http://127.0.0.1:" + ports[0], APIKey: rand.Text()}
	cmd := exec.Command(binary) //nolint:noctx // It outlives the call that starts it.
	cmd.Dir = dir
	// Left to itself it listens on every interface, to anyone, and reports home.
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "QDRANT_") }),
		"QDRANT__SERVICE__HOST=127.0.0.1",
		"QDRANT__SERVICE__GRPC_PORT="+ports[0],
		"QDRANT__SERVICE__HTTP_PORT="+ports[1],
		"QDRANT__SERVICE__API_KEY="+server.APIKey,
		"QDRANT__SERVICE__ENABLE_CORS=false",
		"QDRANT__SERVICE__ENABLE_STATIC_CONTENT=false",
		"QDRANT__TELEMETRY_DISABLED=true",
		"QDRANT__LOG_LEVEL=WARN",
		// Building HNSW cannot be made to give way to a question, so it gets one core.
		"QDRANT__STORAGE__PERFORMANCE__OPTIMIZER_CPU_BUDGET=1",
	)
	if b.process, err = child.Start(cmd); err != nil {
		return story.Errorf(story.CodeInvalid, "%s cannot be run on this machine; name another Qdrant in the settings, as qdrant_binary.", binary).Because(err)
	}
	go io.Copy(io.Discard, b.process.Stdout) //nolint:errcheck // It ends when the pipe is closed.

	for deadline := time.After(startPatience); ; {
		if b.Store, err = Connect(ctx, server, "storyshelf"); err == nil {
			return nil
		}
		select {
		case <-time.After(pollEvery):
			continue
		case <-b.process.Exited():
			return stopped(b.process)
		case <-ctx.Done():
			err = ctx.Err()
		case <-deadline:
		}
		b.process.Stop()
		return err
	}
}

func freePorts(ctx context.Context, count int) ([]string, error) {
	ports := make([]string, count)
	for i := range ports {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
		if err != nil {
			return nil, err
		}
		defer listener.Close() // not sooner, so that the ports differ
		_, ports[i], _ = net.SplitHostPort(listener.Addr().String())
	}
	return ports, nil
}

// Name describes the server.
func (b *Bundled) Name() string { return "bundled Qdrant " + b.version }

// Close stops the server, after giving it a moment to write its segments out.
func (b *Bundled) Close() error {
	err := b.Store.Close()
	b.process.Interrupt(stopPatience)
	return errors.Join(err, b.lock.Close())
}
