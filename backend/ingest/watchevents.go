package ingest

import (
	"runtime"

	"github.com/fsnotify/fsnotify"
)

// subscription hears the system tell of changes in folders. The zero value hears nothing.
type subscription struct {
	watcher *fsnotify.Watcher
	heard   <-chan fsnotify.Event
	lost    <-chan error
}

// subscribe is deaf if the system allows no more watchers, and always on macOS. There fsnotify
// holds every file in a folder open, so a large one would leave no descriptor for the library.
func (w Watcher) subscribe() subscription {
	if w.Polls || runtime.GOOS == "darwin" {
		return subscription{}
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return subscription{}
	}
	return subscription{watcher, watcher.Events, watcher.Errors}
}

func (s subscription) deaf() bool { return s.watcher == nil }

func (s subscription) add(folder string) error {
	if s.deaf() {
		return nil
	}
	return s.watcher.Add(folder)
}

func (s subscription) keepOnly(folders map[string]bool) {
	if s.deaf() {
		return
	}
	for _, folder := range s.watcher.WatchList() {
		if !folders[folder] {
			_ = s.watcher.Remove(folder) // it may have gone by itself
		}
	}
}

func (s subscription) close() {
	if !s.deaf() {
		_ = s.watcher.Close()
	}
}
