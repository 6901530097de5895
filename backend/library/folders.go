package library

import "context"

// WatchedFolders lists the folders that the library follows, by path.
func (l *Library) WatchedFolders(ctx context.Context) ([]string, error) {
	return collect(ctx, l, itself[string], `SELECT path FROM watched_folders ORDER BY path`)
}

// Watch adds a folder to WatchedFolders.
func (l *Library) Watch(ctx context.Context, folder string) error {
	return l.exec(ctx, `INSERT OR IGNORE INTO watched_folders VALUES (?)`, folder)
}

// Unwatch takes a folder from WatchedFolders.
func (l *Library) Unwatch(ctx context.Context, folder string) error {
	return l.exec(ctx, `DELETE FROM watched_folders WHERE path = ?`, folder)
}
