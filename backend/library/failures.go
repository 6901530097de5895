package library

import (
	"context"
	"slices"

	"storyshelf/backend/story"
)

// Failures lists the files that could not be read, by path.
func (l *Library) Failures(ctx context.Context) ([]story.Failure, error) {
	return l.failures(ctx, `NOT dismissed`)
}

func (l *Library) failures(ctx context.Context, where string) ([]story.Failure, error) {
	fields := func(f *story.Failure) []any { return []any{&f.Path, &f.Error} }
	return collect(ctx, l, fields, `SELECT path, error FROM files WHERE error != '' AND `+where+` ORDER BY path`)
}

// DismissFailures takes files off the list of Failures.
func (l *Library) DismissFailures(ctx context.Context, paths []string) error {
	return l.changeFailures(ctx, paths, `UPDATE files SET dismissed = true WHERE path = ?`)
}

// RecallFailures undoes DismissFailures.
func (l *Library) RecallFailures(ctx context.Context, paths []string) error {
	return l.changeFailures(ctx, paths, `UPDATE files SET dismissed = false WHERE path = ?`)
}

func (l *Library) changeFailures(ctx context.Context, paths []string, statement string) error {
	failures, err := l.failures(ctx, `true`)
	if err != nil {
		return err
	}
	var stored []string
	for _, failure := range failures {
		// A name that is not UTF-8 comes back from the page as JSON rewrote it.
		if slices.Contains(paths, failure.Path) || slices.Contains(paths, string([]rune(failure.Path))) {
			stored = append(stored, failure.Path)
		}
	}
	return l.execEach(ctx, statement, stored)
}
