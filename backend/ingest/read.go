package ingest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"path/filepath"

	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// maxAttempts allows for one kill that was no fault of the file's.
const maxAttempts = 2

// errUnwanted says that a file was taken off the queue, perhaps by another process.
var errUnwanted = fmt.Errorf("taken off the queue: %w", context.Canceled)

// readAll is the job of an import. If it is stopped with jobs.ErrClosing, the unread files wait for Resume.
func (im Importer) readAll(ctx context.Context, found []finding, report Reporter) error {
	defer im.Changed()
	return im.Jobs.Run(ctx, jobs.Job{Kind: story.JobImport, Report: report.Progress}, func(ctx context.Context, progress func(story.Progress)) error {
		return im.readEach(ctx, found, report.Addition, progress)
	})
}

func (im Importer) readEach(ctx context.Context, found []finding, added func(story.Addition), progress func(story.Progress)) (passedOver error) {
	for i, f := range found {
		progress(story.Progress{Step: story.StepImport, Subject: filepath.Base(f.Path), Done: int64(i), Total: int64(len(found))})
		if f.err != nil {
			added(failed(f.Path, f.err))
		} else if err := im.read(ctx, f.Path, added); errors.Is(err, errUnwanted) {
			passedOver = err
		} else if err != nil {
			return cmp.Or(im.stop(ctx, found[i:]), ctx.Err(), err)
		}
	}
	return passedOver
}

// stop gives up the files that the user has cancelled, and leaves any others waiting.
func (im Importer) stop(ctx context.Context, unread []finding) error {
	cancelled := ctx.Err() != nil && !errors.Is(context.Cause(ctx), jobs.ErrClosing)
	ctx = context.WithoutCancel(ctx)
	if !cancelled {
		return im.Queue.PutOffReading(ctx, unread[0].Path)
	}
	paths := make([]string, len(unread))
	for i, f := range unread {
		paths[i] = f.Path
	}
	return im.Queue.CancelFiles(ctx, paths...)
}

// read reports what is wrong with the file, and returns only what would stop the next one too.
func (im Importer) read(ctx context.Context, path string, report func(story.Addition)) error {
	file, attempts, err := im.Queue.BeginReading(ctx, path)
	if err != nil || file.Path == "" {
		return cmp.Or(err, errUnwanted)
	}
	if attempts >= maxAttempts {
		crash := story.Errorf(story.CodeInvalid, "Storyshelf stopped twice while reading %s, and has set it aside; save it again in another format.", filepath.Base(path))
		report(failed(path, crash))
		return im.Queue.EndReading(ctx, path, crash.Message)
	}
	var failures []string
	for store := range im.contents(ctx, file) {
		if wanted, err := im.Queue.IsWanted(ctx, path); !wanted {
			return cmp.Or(err, errUnwanted)
		}
		switch addition, err := store(); {
		case err == nil:
			report(addition)
		case ctx.Err() != nil:
			return ctx.Err()
		case !errors.Is(err, errStaysRemoved):
			addition = failed(path, err)
			failures = append(failures, addition.Error)
			report(addition)
		}
	}
	// A slip of the keys needs no retry, and the watcher will see its own file return.
	if gone(path) && (file.Stamp == "" || file.Watched) {
		return im.Queue.ForgetFiles(ctx, path)
	}
	return im.Queue.EndReading(ctx, path, summarise(failures))
}

// storing finishes the import of one story. It is apart from reading, as a cancel may come between the two.
type storing func() (story.Addition, error)

func (im Importer) contents(ctx context.Context, file story.File) iter.Seq[storing] {
	if isExport(file.Path) {
		return im.exported(ctx, file)
	}
	to := delivery{
		library: im.Library, file: file, taken: map[string]bool{},
		isTable: im.Reader.IsTable(file.Path), mayBeCutShort: file.Watched && !im.Reader.KnowsItsEnd(file.Path),
	}
	return func(yield func(storing) bool) {
		for doc, err := range im.Reader.Read(ctx, Disk{}, file.Path) {
			doc.Path = file.Path
			store := func() (story.Addition, error) {
				if err != nil {
					return story.Addition{}, err
				}
				return to.store(ctx, doc)
			}
			if !yield(store) {
				return
			}
		}
	}
}

func (im Importer) exported(ctx context.Context, file story.File) iter.Seq[storing] {
	return func(yield func(storing) bool) {
		if file.Watched { // An export that is saved in a watched folder must not bring removed stories back.
			return
		}
		for addition, err := range im.Restore(ctx, file.Path) {
			if !yield(func() (story.Addition, error) { return addition, err }) {
				return
			}
		}
	}
}

func failed(path string, err error) story.Addition {
	return story.Addition{Path: path, Status: story.StatusFailed, Error: story.Explain(err).Message}
}

func summarise(failures []string) string {
	switch len(failures) {
	case 0:
		return ""
	case 1:
		return failures[0]
	}
	return fmt.Sprintf("%s In all, %d of its stories failed.", failures[0], len(failures))
}
