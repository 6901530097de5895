package app

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

func TestFileDialogsHaveFiltersEverywhereButOnMacOS(t *testing.T) {
	all := func(f filtersOn) []runtime.FileFilter {
		return slices.Concat(f.stories(), f.examples(), f.like("Who.md"))
	}
	assert.Empty(t, all("darwin"))
	for _, system := range []filtersOn{"linux", "windows"} {
		assert.Subset(t, all(system), []runtime.FileFilter{
			{DisplayName: "All files", Pattern: "*"},
			{DisplayName: "CSV or JSONL", Pattern: "*.csv;*.CSV;*.tsv;*.TSV;*.jsonl;*.JSONL"},
			{DisplayName: "MD files", Pattern: "*.md"},
		})
		assert.Empty(t, system.like("Who"))
	}
}
