package app

import (
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// ChooseStoryFiles shows the system's file picker and returns what was chosen.
func (a *App) ChooseStoryFiles() ([]string, error) {
	return runtime.OpenMultipleFilesDialog(a.window(), runtime.OpenDialogOptions{Title: "Add stories", Filters: filters.stories()})
}

// ChooseTrainingFile shows the system's file picker, and returns "" if it is dismissed.
func (a *App) ChooseTrainingFile() (string, error) {
	return runtime.OpenFileDialog(a.window(), runtime.OpenDialogOptions{Title: "Train from a file", Filters: filters.examples()})
}

// ChooseFile shows the system's file picker, and returns "" if it is dismissed.
func (a *App) ChooseFile(title string) (string, error) {
	return runtime.OpenFileDialog(a.window(), runtime.OpenDialogOptions{Title: title})
}

// ChooseFolder shows the system's folder picker, and returns "" if it is dismissed.
func (a *App) ChooseFolder(title string) (string, error) {
	return runtime.OpenDirectoryDialog(a.window(), runtime.OpenDialogOptions{Title: title, CanCreateDirectories: true})
}

// ChooseSaveFile shows the system's save dialog with a suggested name, and returns "" if it is dismissed.
func (a *App) ChooseSaveFile(name string) (string, error) {
	name = fileName(name)
	return runtime.SaveFileDialog(a.window(), runtime.SaveDialogOptions{
		Title: "Export", DefaultFilename: name, Filters: filters.like(name), CanCreateDirectories: true,
	})
}

// fileName drops what some system forbids in a name, as a chat's title is often a question.
func fileName(name string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return -1
		}
		return r
	}, name)
}

func (a *App) showAbout() {
	// Its one button tells nothing.
	_, _ = runtime.MessageDialog(a.window(), runtime.MessageDialogOptions{Type: runtime.InfoDialog, Title: "About Storyshelf", Message: about})
}
