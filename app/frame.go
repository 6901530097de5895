package app

import (
	"context"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/shelf"
)

// In logical pixels. The page is laid out and tested for the least.
const (
	leastWidth, leastHeight = 900, 600
	usualWidth, usualHeight = 1240, 800
)

// frame puts the window back as it was left.
type frame struct{ shelf.Frame }

func (f frame) size() (width, height int) {
	if f.Place.Width == 0 {
		return usualWidth, usualHeight
	}
	return max(f.Place.Width, leastWidth), max(f.Place.Height, leastHeight)
}

func (f frame) startState() options.WindowStartState {
	if f.Place.Maximised {
		return options.Maximised
	}
	return options.Normal
}

// fit shrinks the window to a screen. It is centred unless all of it lies there already: Wails does not
// tell where screens lie, so a place on another one cannot be told from a place on one that is gone.
func (f frame) fit(screenWidth, screenHeight int) (place shelf.Place, centred bool) {
	place = f.Place
	width, height := f.size()
	place.Width, place.Height = min(width, screenWidth), min(height, screenHeight)
	onScreen := place.X >= 0 && place.X <= screenWidth-place.Width && place.Y >= 0 && place.Y <= screenHeight-place.Height
	return place, f.Place.Width == 0 || !onScreen
}

func (f frame) show(window context.Context) {
	defer runtime.WindowShow(window)
	screens, _ := runtime.ScreenGetAll(window) // without them it stays in the middle, where it began
	current := slices.IndexFunc(screens, func(s runtime.Screen) bool { return s.IsCurrent })
	if current < 0 || f.Place.Maximised {
		return
	}
	place, centred := f.fit(screens[current].Size.Width, screens[current].Size.Height)
	resize(window, place.Width, place.Height)
	if centred {
		runtime.WindowCenter(window)
	} else {
		runtime.WindowSetPosition(window, place.X, place.Y)
	}
}

func (f frame) remember(window context.Context) {
	place := f.Place
	place.Maximised = runtime.WindowIsMaximised(window)
	if runtime.WindowIsNormal(window) {
		place.X, place.Y = runtime.WindowGetPosition(window)
		place.Width, place.Height = runtime.WindowGetSize(window)
	}
	if err := f.Remember(place); err != nil {
		runtime.LogErrorf(window, "remembering the window's place: %v", err)
	}
}

// SetTheme has the menus and the system's dialogs match the page: "light", "dark" or "system".
func (a *App) SetTheme(theme string) { setTheme(a.window(), theme) }
