package app

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/shelf"
)

func TestTheWindowNeverOpensOffTheScreen(t *testing.T) {
	for name, test := range map[string]struct {
		left          shelf.Place
		width, height int
		centred       bool
	}{
		"never closed":          {shelf.Place{}, usualWidth, 768, true},
		"wholly on the screen":  {shelf.Place{X: 366, Y: 68, Width: 1000, Height: 700}, 1000, 700, false},
		"over the edge":         {shelf.Place{X: 367, Y: 68, Width: 1000, Height: 700}, 1000, 700, true},
		"on a screen that went": {shelf.Place{X: -1900, Y: 20, Width: 1000, Height: 700}, 1000, 700, true},
		"too large":             {shelf.Place{X: 10, Y: 10, Width: 3000, Height: 2000}, 1366, 768, true},
		"too small":             {shelf.Place{Width: 5, Height: -5}, leastWidth, leastHeight, false},
	} {
		place, centred := frame{shelf.Frame{Place: test.left}}.fit(1366, 768)
		assert.Equal(t, []any{test.width, test.height, test.centred}, []any{place.Width, place.Height, centred}, name)
	}
}

func TestADamagedPlaceIsForgotten(t *testing.T) {
	home := t.TempDir()
	t.Setenv("STORYSHELF_HOME", home)
	require.NoError(t, os.WriteFile(filepath.Join(home, "window.json"), []byte(`{"width": 950, "height": "tall"}`), 0o600))
	recalled, err := shelf.RecallFrame()
	require.NoError(t, err)
	assert.Zero(t, recalled.Place)
}
