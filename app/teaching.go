package app

import (
	"context"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/story"
)

// Teaching describes the genre classifier, and any proposal to change it.
func (a *App) Teaching() (story.Teaching, error) {
	if err := a.awaitShelf(); err != nil {
		return story.Teaching{}, err
	}
	return a.shelf.Teaching(a.ctx)
}

// ChooseTrainingFile shows the system's file picker, and returns "" if it is dismissed.
func (a *App) ChooseTrainingFile() (string, error) {
	if err := a.awaitShelf(); err != nil {
		return "", err
	}
	return runtime.OpenFileDialog(a.ctx, runtime.OpenDialogOptions{
		Title:   "Train from a file",
		Filters: []runtime.FileFilter{{DisplayName: "CSV or JSONL", Pattern: "*.csv;*.CSV;*.tsv;*.TSV;*.jsonl;*.JSONL"}},
	})
}

// Teach adds a lesson to the proposal; no tag changes until ApplyProposal. The
// task reports a story.Progress.
func (a *App) Teach(task string, lesson story.Lesson) (story.Teaching, error) {
	var teaching story.Teaching
	err := runTask(a, task, func(ctx context.Context, progress *feed[story.Progress]) (err error) {
		teaching, err = a.shelf.Teach(ctx, lesson, progress.set)
		return err
	})
	return teaching, err
}

// ApplyProposal puts the proposed classifier to use.
func (a *App) ApplyProposal() (story.Teaching, error) {
	return a.changeClassifier(func() error { return a.shelf.ApplyProposal(a.ctx) })
}

// DiscardProposal forgets the proposed classifier.
func (a *App) DiscardProposal() (story.Teaching, error) {
	return a.changeClassifier(func() error { return a.shelf.DiscardProposal(a.ctx) })
}

// UndoTeaching goes back to the classifier before the current one.
func (a *App) UndoTeaching() (story.Teaching, error) {
	return a.changeClassifier(func() error { return a.shelf.UndoTeaching(a.ctx) })
}

// ResetTeaching goes back to the built-in classifier, which can be undone too.
func (a *App) ResetTeaching() (story.Teaching, error) {
	return a.changeClassifier(func() error { return a.shelf.ResetTeaching(a.ctx) })
}

// changeClassifier leaves the retagging to the background.
func (a *App) changeClassifier(change func() error) (story.Teaching, error) {
	if err := a.awaitShelf(); err != nil {
		return story.Teaching{}, err
	}
	if err := change(); err != nil {
		return story.Teaching{}, err
	}
	a.background.wake()
	return a.shelf.Teaching(a.ctx)
}
