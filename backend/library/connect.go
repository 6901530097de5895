package library

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"net/url"
	"path/filepath"
	"strings"
	"sync/atomic"

	"modernc.org/sqlite"

	"storyshelf/backend/internal/disk"
)

const (
	// Immediate transactions queue for the write lock; deferred ones fail when they meet a writer.
	// The last pragma reads the file, which shows at once whether its log can be made.
	forWriting = "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_pragma=user_version"
	forReading = "mode=ro&immutable=1"

	idleConnections = 2 // database/sql's default
)

// connector keeps a library readable on a disk that is full or read-only, where SQLite
// cannot make its log. That is when stories must be exported, or a model removed.
type connector struct {
	path string
	db   *sql.DB
	// diskFull is set while it is for lack of room that connections can only read.
	diskFull atomic.Bool
}

func newConnector(path string) *connector {
	c := &connector{path: path}
	c.db = sql.OpenDB(c)
	return c
}

func (c *connector) Driver() driver.Driver { return new(sqlite.Driver) }

func (c *connector) Connect(context.Context) (driver.Conn, error) {
	conn, refusal := c.open(forWriting)
	if refusal == nil {
		c.diskFull.Store(false)
		c.db.SetMaxIdleConns(idleConnections)
		return conn, nil
	}
	// Without its log the file would lack the latest changes.
	if !isDiskFull(refusal) && !isUnwritable(refusal) || disk.Size(c.path+"-wal") > 0 {
		return nil, refusal
	}
	conn, err := c.open(forReading)
	if err != nil {
		return nil, refusal
	}
	c.diskFull.Store(isDiskFull(refusal))
	c.db.SetMaxIdleConns(0) // Each use tries afresh, so writing comes back by itself.
	return conn, nil
}

func (c *connector) open(options string) (driver.Conn, error) {
	// A drive letter needs a slash before it, or it is read as a host.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(c.path), "/"), RawQuery: options}
	return c.Driver().Open(address.String())
}
