package shelf

import (
	"context"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/shelf/instance"
)

// ClaimWindow makes this process the one window. If there is one already, it is
// shown and handed the paths, and the result is nil.
func ClaimWindow(ctx context.Context, paths []string) (*instance.Window, error) {
	home, err := config.FindPaths()
	if err != nil {
		return nil, err
	}
	return instance.Claim(ctx, home.Locks(), instance.Message{Show: true, Paths: paths})
}

// TellWindow lets any open window know that another process has changed the shelf.
func (s *Shelf) TellWindow(ctx context.Context) {
	if s.aside == "" {
		instance.Tell(ctx, s.paths.Locks(), instance.Message{})
	}
}
