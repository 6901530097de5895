package guide

import (
	"context"
	"os"

	"storyshelf/backend/library/export"
	"storyshelf/backend/story"
)

// Markdown returns as much of a guide as has been made, with its characters.
func (g Guides) Markdown(ctx context.Context, request story.GuideRequest) (string, error) {
	guide, err := g.Read(ctx, request)
	if err != nil {
		return "", err
	}
	people, err := g.People(ctx, request)
	return export.GuideMarkdown(guide, people), err
}

// Export writes Markdown to a path.
func (g Guides) Export(ctx context.Context, request story.GuideRequest, path string) error {
	markdown, err := g.Markdown(ctx, request)
	if err != nil {
		return err
	}
	return story.Unwritable(path, os.WriteFile(path, []byte(markdown), 0o600))
}
