package hub

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"hash"
	"io"
	"os"
)

// checksum is the running length and SHA-256 of what is written to it.
type checksum struct {
	hash  hash.Hash
	bytes int64
}

func newChecksum() *checksum { return &checksum{hash: sha256.New()} }

func (c *checksum) Write(p []byte) (int, error) {
	c.bytes += int64(len(p))
	return c.hash.Write(p)
}

func (c *checksum) hex() string { return hex.EncodeToString(c.hash.Sum(nil)) }

// addFile reads a file into the checksum, reporting the length so far.
func (c *checksum) addFile(ctx context.Context, path string, report func(done int64)) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(io.MultiWriter(c, afterWrite(func() error {
		report(c.bytes)
		return ctx.Err()
	})), file)
	return err
}

// afterWrite, placed last in an io.MultiWriter, runs after each piece of a
// copy and stops the copy by returning an error.
type afterWrite func() error

func (f afterWrite) Write(p []byte) (int, error) { return len(p), f() }
