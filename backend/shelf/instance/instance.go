// Package instance keeps to one window for each home, and lets other processes speak to it.
package instance

import (
	"context"
	"encoding/gob"
	"net"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"storyshelf/backend/story"
)

const (
	lockName    = "window.lock"
	addressName = "window.address"
	// patience is for a window that is just starting or closing.
	patience = 10 * time.Second
	timeout  = 2 * time.Second
	poll     = 50 * time.Millisecond
)

// Message is what the window is told. The zero value says that the library may have changed.
type Message struct {
	Show  bool     // come to the front
	Paths []string // absolute ones, to add
}

// Window is the right to be the one window.
type Window struct {
	lock     *flock.Flock
	listener net.Listener // nil if none could be had
}

// Claim makes this process the window of the home in dir. If another is that
// already, it is handed the message instead, and Claim returns nil. A home that cannot
// be written gets a window that hears nothing, as that is where the user is told of it.
func Claim(ctx context.Context, dir string, message Message) (*Window, error) {
	_ = os.MkdirAll(dir, 0o700) // or else the lock fails
	window := &Window{lock: flock.New(filepath.Join(dir, lockName))}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(poll) {
		held, unusable := window.lock.TryLock()
		if held {
			window.listener, _ = listen(ctx, dir)
		}
		if held || unusable != nil {
			return window, nil //nolint:nilerr // see above
		}
		if Tell(ctx, dir, message) {
			return nil, nil
		}
	}
	return nil, story.Errorf(story.CodeBusy, "Storyshelf is open already but does not answer; close it, and try again.")
}

// listen makes a socket, and leaves its address in dir. A socket's path may have only about
// 100 bytes, which rules out the home, and at times the user's own temporary folder.
func listen(ctx context.Context, dir string) (net.Listener, error) {
	note := filepath.Join(dir, addressName)
	if stale, err := os.ReadFile(note); err == nil {
		removeSocket(string(stale))
	}
	listener, err := listenUnder(ctx, os.TempDir())
	if err != nil {
		listener, err = listenUnder(ctx, "/tmp")
	}
	if err != nil {
		return nil, err
	}
	return listener, os.WriteFile(note, []byte(listener.Addr().String()), 0o600)
}

// listenUnder gives the socket a folder that only the user may enter.
func listenUnder(ctx context.Context, parent string) (net.Listener, error) {
	private, err := os.MkdirTemp(parent, "storyshelf-")
	if err != nil {
		return nil, err
	}
	address := filepath.Join(private, "window")
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", address)
	if err != nil {
		removeSocket(address)
	}
	return listener, err
}

func removeSocket(address string) {
	if info, err := os.Lstat(address); err == nil && info.Mode().Type() == os.ModeSocket {
		_ = os.Remove(address) // what is left in the temporary folder does no harm
	}
	_ = os.Remove(filepath.Dir(address))
}

// Serve hands each message to receive, until StopServing.
func (w *Window) Serve(receive func(Message)) {
	for w.listener != nil {
		connection, err := w.listener.Accept()
		if err != nil {
			return
		}
		var message Message
		if connection.SetDeadline(time.Now().Add(timeout)) == nil && gob.NewDecoder(connection).Decode(&message) == nil {
			receive(message)
			_, _ = connection.Write([]byte{1}) // a sender that has gone needs no receipt
		}
		connection.Close()
	}
}

// StopServing has a second launch wait for Close, and then become the window itself.
func (w *Window) StopServing() {
	if w.listener == nil {
		return
	}
	_ = w.listener.Close() // it may be closed already
	removeSocket(w.listener.Addr().String())
}

// Close lets another process be the window.
func (w *Window) Close() error {
	w.StopServing()
	_ = os.Remove(filepath.Join(filepath.Dir(w.lock.Path()), addressName)) // a stale one only fails to answer
	return w.lock.Close()
}

// Tell reports whether there is a window, and it has taken the message.
func Tell(ctx context.Context, dir string, message Message) bool {
	address, err := os.ReadFile(filepath.Join(dir, addressName))
	if err != nil {
		return false
	}
	connection, err := (&net.Dialer{Timeout: timeout}).DialContext(ctx, "unix", string(address))
	if err != nil {
		return false
	}
	defer connection.Close()
	// Not JSON, which would change a file name that is not UTF-8.
	if connection.SetDeadline(time.Now().Add(timeout)) != nil || gob.NewEncoder(connection).Encode(message) != nil {
		return false
	}
	_, err = connection.Read(make([]byte, 1))
	return err == nil
}
