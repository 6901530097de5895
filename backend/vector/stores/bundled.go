package stores

import (
	"context"

	"storyshelf/backend/story"
	"storyshelf/backend/vector"
	"storyshelf/backend/vector/qdrant"
)

// startBundled never starts a Qdrant on files that may hold a removed story.
func (s *Stores) startBundled(ctx context.Context, binary string, lost func(error)) (vector.Remote, error) {
	stamp, err := s.stamp(ctx)
	if err != nil {
		return nil, err
	}
	if err := s.files.Renew(stamp); err != nil {
		return nil, err
	}
	return qdrant.Start(ctx, binary, string(s.files), lost)
}

// scrub deletes the bundled Qdrant's files if a story has left the library since they were begun.
// Every shelf does so as it opens, catches up and closes, so files that another process is
// using are left to that one. Any other failure is reported when Qdrant is next started.
func (s *Stores) scrub(ctx context.Context) {
	stamp, err := s.stamp(ctx)
	if err != nil || !s.files.Stale(stamp) {
		return
	}
	renew := func() error { return s.files.Renew(stamp) }
	s.mu.Lock()
	store := s.inUse
	s.mu.Unlock()
	if store.Kind == story.StoreBundled {
		_ = store.qdrant.Without(renew)
	} else {
		_ = renew()
	}
}
