package hub

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/models"
)

var errBadRange = errors.New("the server did not send the range that was asked for")

// download brings one file to path, keeping what is there already.
type download struct {
	hub       *remote
	file      models.File
	path      string
	onVerify  func(done int64)
	onReceive func(done int64)

	out *os.File
	sum *checksum // of everything in out
}

func (d *download) run(ctx context.Context) (err error) {
	d.out, err = os.OpenFile(d.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, d.out.Close()) }()

	d.sum = newChecksum()
	if err := d.sum.addFile(ctx, d.path, func(done int64) { d.onVerify(min(done, d.file.Bytes)) }); err != nil {
		return err
	}
	// Bytes from an earlier run may be what spoils the digest, so they earn a
	// second try from the start.
	tries := 1
	if d.sum.bytes > 0 {
		tries = 2
	}
	for range tries {
		if err := d.fill(ctx); err != nil {
			return err
		}
		if d.sum.hex() == d.file.SHA256 {
			return nil
		}
		if err := d.startOver(); err != nil {
			return err
		}
	}
	return d.wrongFile()
}

// fill makes requests until the file has its full length. Only failures in a
// row that bring nothing new use up the tries, so a poor line gets there too.
func (d *download) fill(ctx context.Context) error {
	for d.sum.bytes < d.file.Bytes {
		furthest := d.sum.bytes
		err := d.hub.retry(ctx, func(ctx context.Context, alive func()) error {
			err := d.requestRest(ctx, alive)
			if d.sum.bytes > furthest && !isFinal(err) {
				return nil
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// requestRest asks the hub afresh each time, as the signed address that it
// redirects to expires.
func (d *download) requestRest(ctx context.Context, alive func()) error {
	d.onReceive(d.sum.bytes)
	resp, err := d.hub.request(ctx, d.file, d.sum.bytes)
	if err != nil {
		return err
	}
	defer resp.Body.Close()

	switch {
	case resp.StatusCode == http.StatusOK:
		if resp.ContentLength >= 0 && resp.ContentLength != d.file.Bytes {
			return d.wrongFile()
		}
		if err := d.startOver(); err != nil {
			return err
		}
	case !strings.HasPrefix(resp.Header.Get("Content-Range"), fmt.Sprintf("bytes %d-", d.sum.bytes)):
		return errors.Join(errBadRange, d.startOver())
	}

	_, err = io.CopyN(io.MultiWriter(d.out, d.sum, afterWrite(func() error {
		d.onReceive(d.sum.bytes)
		alive()
		return ctx.Err()
	})), resp.Body, d.file.Bytes-d.sum.bytes)
	return err
}

func (d *download) startOver() error {
	d.sum = newChecksum()
	return os.Truncate(d.path, 0)
}

func (d *download) wrongFile() error {
	return story.Errorf(story.CodeNetwork,
		"The copy of %s that came from %s is damaged or is another file; try again, on another network if it keeps happening.",
		d.hub.model.Name, d.hub.endpoint)
}
