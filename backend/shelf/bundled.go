package shelf

import (
	"context"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/qdrant"
)

// startBundled never starts a Qdrant on files that may hold a removed story.
func (v *vectors) startBundled(ctx context.Context, binary string, lost func(error)) (vector.Remote, error) {
	stamp, err := v.stamp(ctx)
	if err != nil {
		return nil, err
	}
	if err := v.files.Renew(stamp); err != nil {
		return nil, err
	}
	return qdrant.Start(ctx, binary, string(v.files), lost)
}

// scrub deletes the bundled Qdrant's files if a story has left the library since they were begun.
// Every shelf does so as it opens, catches up and closes, so files that another process is
// using are left to that one. Any other failure is reported when Qdrant is next started.
func (v *vectors) scrub(ctx context.Context) {
	stamp, err := v.stamp(ctx)
	if err != nil || !v.files.Stale(stamp) {
		return
	}
	renew := func() error { return v.files.Renew(stamp) }
	v.mu.Lock()
	store := v.inUse
	v.mu.Unlock()
	if store.kind == story.StoreBundled {
		_ = store.qdrant.Without(renew)
	} else {
		_ = renew()
	}
}
