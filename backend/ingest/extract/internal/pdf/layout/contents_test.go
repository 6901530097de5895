package layout_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

func TestAListOfPagesIsDroppedOnlyIfItNamesTheChapters(t *testing.T) {
	listing := func(names ...string) []string {
		var list layout.Page
		for i, name := range names {
			y := float64(top + 2*pitch*i)
			list = append(list, line(name, margin, y, size), line(strconv.Itoa(7+9*i), 250, y, size))
		}
		king, _ := prose("king")
		cook, _ := prose("cook")
		return read([]layout.Page{list, page(append([]string{"#Traps", ""}, king...)...), page(append([]string{"#Tides", ""}, cook...)...)})
	}
	assert.Equal(t, listing(), listing("1 Traps", "2 Tides"))
	assert.Equal(t, listing(), listing("Chapter One: Traps", "Chapter Two: Tides"))
	assert.Contains(t, listing("Eels", "Nets"), "Nets 16")
}
