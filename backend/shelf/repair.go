package shelf

import (
	"context"
	"errors"
	"os"

	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/library"
)

// Repair rebuilds all of the library that is derived from the stories, and drops the caches that
// have no checksum of ours. Index then makes any vectors that were lost. No shelf may be open, in any process.
func Repair(ctx context.Context) error {
	paths, err := config.FindPaths()
	if err != nil {
		return err
	}
	claim, err := paths.ClaimAlone()
	if err != nil {
		return err
	}
	defer claim.Close()
	if paths, err = followDataFolder(paths); err != nil {
		return err
	}
	if err := library.Repair(ctx, paths.Library(), ingest.Derive); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(qdrantDir(paths)), os.RemoveAll(pdfDir(paths)))
}
