package app

import (
	"context"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// ChooseStoryFiles shows the system's file picker and returns what was chosen.
func (a *App) ChooseStoryFiles() ([]string, error) {
	var patterns []string
	for _, extension := range shelf.Extensions() {
		patterns = append(patterns, "*"+extension, "*"+strings.ToUpper(extension))
	}
	return runtime.OpenMultipleFilesDialog(a.window(), runtime.OpenDialogOptions{
		Title:   "Add stories",
		Filters: []runtime.FileFilter{{DisplayName: "Stories", Pattern: strings.Join(patterns, ";")}},
	})
}

// AddStories adds files and folders. The task reports how many files are done.
func (a *App) AddStories(task string, paths []string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report func(story.Addition)) error {
		return s.Add(ctx, paths, report)
	})
}

// AddSamples adds the sample stories, and reports as AddStories does.
func (a *App) AddSamples(task string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report func(story.Addition)) error {
		return s.AddSamples(ctx, report)
	})
}

// AddText adds pasted text as a story, and reports as AddStories does.
func (a *App) AddText(task, text string) ([]story.Addition, error) {
	return a.add(task, func(ctx context.Context, s *shelf.Shelf, report func(story.Addition)) error {
		return s.AddText(ctx, text, report)
	})
}

func (a *App) add(task string, add func(context.Context, *shelf.Shelf, func(story.Addition)) error) ([]story.Addition, error) {
	additions := []story.Addition{}
	err := runTask(a, task, func(ctx context.Context, o *opening, done *feed[int]) error {
		defer o.background.wake()
		return add(ctx, o.shelf, func(addition story.Addition) {
			additions = append(additions, addition)
			done.set(len(additions))
		})
	})
	if story.Is(err, story.CodeCanceled) {
		return additions, nil // what was added stays added
	}
	return additions, err
}

// ListStories returns the stories in a scope.
func (a *App) ListStories(scope story.Scope) ([]story.Story, error) {
	return get(a, func(o *opening) ([]story.Story, error) { return o.shelf.List(o.ctx, scope) })
}

// ShowStory returns a story with its text.
func (a *App) ShowStory(id string) (story.Document, error) {
	return get(a, func(o *opening) (story.Document, error) { return o.shelf.Show(o.ctx, id) })
}

// RemoveStory takes a story off the shelf, and leaves its file alone.
func (a *App) RemoveStory(id string) (story.Story, error) {
	return get(a, func(o *opening) (story.Story, error) { return o.shelf.Remove(o.ctx, id) })
}
