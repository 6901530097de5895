package ingest

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"github.com/fsnotify/fsnotify"

	"storyshelf/backend/story"
)

const (
	// settle is how long a file must stay as it is before it is read.
	settle = 700 * time.Millisecond
	// lookAgain is the pause between looks at a folder that cannot tell of its changes.
	lookAgain = 20 * time.Second
)

// Watcher brings in the files that are saved in the watched folders, and any that an
// import left unread. It never removes a story.
type Watcher struct {
	Importer Importer
	Folders  Folders
	// Polls has it compare the files' stamps every few seconds, in place of asking the system for events.
	Polls bool
	// Report hears of each import, and Done of its end.
	Report Reporter
	Done   func(error)
}

// Run watches until ctx ends. A signal on changed says that the folders or the queue may have.
// An event only prompts a look at every file's stamp, so none that is lost or out of order matters.
func (w Watcher) Run(ctx context.Context, changed <-chan struct{}) error {
	events := w.subscribe()
	defer events.close()

	var lastLook look
	var later, poll <-chan time.Time
	for soon := time.After(0); ; {
		stirred := true
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		case <-later:
		case <-poll:
			began := time.Now()
			stirred = w.survey(ctx, lastLook.roots) != lastLook.sum
			poll = time.After(pollPause(time.Since(began)))
		case <-events.lost: //nolint:errcheck // whatever was lost, a look will find it
		case event := <-events.heard:
			stirred = !isHidden(event.Name) && (event.Has(fsnotify.Create|fsnotify.Rename|fsnotify.Remove) || w.Importer.Reader.Notices(event.Name))
		case <-soon:
			lastLook, soon, later, poll = w.round(ctx, events, lastLook), nil, nil, nil
			if events.deaf() && len(lastLook.roots) > 0 {
				poll = time.After(pollPause(0))
			}
			if stirred = len(lastLook.unsettled) > 0; lastLook.blind {
				later = time.After(lookAgain)
			}
		}
		if stirred && soon == nil {
			soon = time.After(settle)
		}
	}
}

// look is what was seen of the watched folders at one time.
type look struct {
	roots     []string
	sum       uint64            // of every file's path and stamp
	settled   []finding         // changed, and the same as at the look before
	unsettled map[string]string // the stamps of the other changed files, by path
	blind     bool              // something went wrong that no event will announce the end of
}

func (w Watcher) round(ctx context.Context, events subscription, before look) look {
	imported := false
	report := Reporter{Addition: w.Report.Addition, Progress: func(p story.Progress) {
		imported = true
		w.Report.Progress(p)
	}}
	resumeErr := w.Importer.Resume(ctx, report)
	now, err := w.look(ctx, events, before)
	if err == nil && len(now.settled) > 0 {
		err = w.Importer.add(ctx, now.settled, report)
	}
	err = cmp.Or(resumeErr, err)
	if now.blind = now.blind || err != nil; err != nil || imported || now.blind != before.blind {
		w.Done(err)
	}
	return now
}

func (w Watcher) look(ctx context.Context, events subscription, before look) (look, error) {
	now := look{unsettled: map[string]string{}}
	roots, err := w.Folders.WatchedFolders(ctx)
	if err != nil {
		return now, err
	}
	known, err := w.Folders.Stamps(ctx)
	if err != nil {
		return now, err
	}
	entered := map[string]bool{}
	enter := func(folder string) {
		entered[folder] = true
		now.blind = events.add(folder) != nil || now.blind
	}
	found := w.walkAll(ctx, roots, enter)
	now.roots, now.sum = roots, sumOf(found)
	for _, f := range found {
		switch f.Watched = true; {
		case f.err != nil:
			now.blind = true
		case f.Stamp == known[f.Path]:
		case f.Stamp == before.unsettled[f.Path]:
			now.settled, known[f.Path] = append(now.settled, f), f.Stamp
		default:
			now.unsettled[f.Path] = f.Stamp
		}
	}
	events.keepOnly(entered)
	return now, w.forgetVanished(ctx, known, entered)
}

func (w Watcher) walkAll(ctx context.Context, roots []string, enter func(folder string)) (found []finding) {
	for _, root := range roots {
		found = append(found, walk(ctx, w.Importer.Reader, filepath.Clean(root), enter)...)
	}
	return found
}

// forgetVanished lets a file that is renamed, and then renamed back, count as new.
func (w Watcher) forgetVanished(ctx context.Context, known map[string]string, folders map[string]bool) error {
	var vanished []string
	for path := range known {
		if folders[nearestFolder(path)] && gone(path) {
			vanished = append(vanished, path)
		}
	}
	if len(vanished) == 0 {
		return nil
	}
	return w.Importer.Queue.ForgetFiles(ctx, vanished...)
}

// nearestFolder returns the deepest folder above a path that still exists.
func nearestFolder(path string) string {
	folder := filepath.Dir(path)
	if gone(folder) && folder != path {
		return nearestFolder(folder)
	}
	return folder
}
