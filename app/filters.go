package app

import (
	"path/filepath"
	goruntime "runtime"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/ingest/extract"
)

// filtersOn makes the file dialogs' filters for the system that it names.
type filtersOn string

const filters = filtersOn(goruntime.GOOS)

func (f filtersOn) stories() []runtime.FileFilter {
	return f.offer(
		ofKind("Stories", extract.NewReader().Extensions()...),
		ofKind("Exported libraries", ".zip"),
		runtime.FileFilter{DisplayName: "All files", Pattern: "*"},
	)
}

func (f filtersOn) examples() []runtime.FileFilter {
	return f.offer(ofKind("CSV or JSONL", ".csv", ".tsv", ".jsonl"))
}

// like is for saving a file of the same kind as name.
func (f filtersOn) like(name string) []runtime.FileFilter {
	extension := filepath.Ext(name)
	if len(extension) < 2 {
		return nil
	}
	return f.offer(runtime.FileFilter{DisplayName: strings.ToUpper(extension[1:]) + " files", Pattern: "*" + extension})
}

// offer gives macOS none. Wails shows no menu of filters there: it makes a file type of
// each pattern, and crashes on any for which the system has no type.
func (f filtersOn) offer(all ...runtime.FileFilter) []runtime.FileFilter {
	if f == "darwin" {
		return nil
	}
	return all
}

// ofKind lists both letter cases, as GTK tells them apart.
func ofKind(name string, extensions ...string) runtime.FileFilter {
	var patterns []string
	for _, extension := range extensions {
		patterns = append(patterns, "*"+extension, "*"+strings.ToUpper(extension))
	}
	return runtime.FileFilter{DisplayName: name, Pattern: strings.Join(patterns, ";")}
}
