package app

import (
	"context"

	"storyshelf/backend/ingest"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// AddStories adds files and folders.
func (a *App) AddStories(task string, paths []string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report ingest.Reporter) error {
		return s.Importer.Add(ctx, paths, report)
	})
}

// AddSamples adds the sample stories.
func (a *App) AddSamples(task string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report ingest.Reporter) error {
		return s.AddSamples(ctx, report.Addition)
	})
}

// AddText adds pasted text as a story.
func (a *App) AddText(task, text string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report ingest.Reporter) error {
		return s.Importer.AddText(ctx, text, report.Addition)
	})
}

func (a *App) add(task string, add func(context.Context, *shelf.Shelf, ingest.Reporter) error) ([]story.Addition, error) {
	return keepIfCancelled(runTask(a, task, func(ctx context.Context, o *opening) (additions []story.Addition, err error) {
		defer o.wakeAll()
		announce := a.news.announcer()
		err = add(ctx, o.shelf, ingest.Reporter{Addition: func(addition story.Addition) {
			additions = append(additions, addition)
			announce()
		}})
		return additions, err
	}))
}

// Failures lists the files that could not be read. AddStories retries one.
func (a *App) Failures() ([]story.Failure, error) {
	return get(a, func(o *opening) ([]story.Failure, error) { return o.shelf.Library.Failures(o.ctx) })
}

// DismissFailures takes files off the list of Failures.
func (a *App) DismissFailures(paths []string) error {
	return a.do(func(o *opening) error { return o.shelf.Library.DismissFailures(o.ctx, paths) })
}

// RecallFailures undoes DismissFailures.
func (a *App) RecallFailures(paths []string) error {
	return a.do(func(o *opening) error { return o.shelf.Library.RecallFailures(o.ctx, paths) })
}

// WatchedFolders lists the folders whose files the library follows.
func (a *App) WatchedFolders() ([]story.WatchedFolder, error) {
	return get(a, func(o *opening) ([]story.WatchedFolder, error) { return o.shelf.Watcher.WatchedFolders(o.ctx) })
}

// WatchFolder adds a folder's stories in the background, and follows its files from then on.
func (a *App) WatchFolder(path string) error {
	return a.do(func(o *opening) error {
		defer o.wakeAll()
		return o.shelf.Watcher.Watch(o.ctx, path)
	})
}

// UnwatchFolder stops following a folder. Its stories stay.
func (a *App) UnwatchFolder(path string) error {
	return a.do(func(o *opening) error {
		defer o.wakeAll()
		return o.shelf.Watcher.Unwatch(o.ctx, path)
	})
}
