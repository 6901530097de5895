package shelf

import (
	"encoding/json"
	"os"
	"path/filepath"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/internal/disk"
)

// Frame is what the window must know before it shows, and so before a shelf is open.
type Frame struct {
	Place Place // the zero value, if the window has never been closed
	Theme string
	// Cache is a folder for the web view's own files.
	Cache string

	file string
}

// Place is where the window was left. A maximised one keeps the bounds that it goes back to.
type Place struct {
	X         int  `json:"x"`
	Y         int  `json:"y"`
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}

// RecallFrame gives defaults for whatever is missing or damaged, as it is the window that tells of damage.
func RecallFrame() (Frame, error) {
	paths, err := config.FindPaths()
	if err != nil {
		return Frame{}, err
	}
	settings, _ := config.Load(paths.Settings)
	frame := Frame{
		Theme: settings.Theme,
		Cache: filepath.Join(paths.Cache, "webview"),
		file:  filepath.Join(filepath.Dir(paths.Settings), "window.json"),
	}
	if data, err := os.ReadFile(frame.file); err != nil || json.Unmarshal(data, &frame.Place) != nil {
		frame.Place = Place{}
	}
	return frame, nil
}

// Remember keeps a place for the next RecallFrame.
func (f Frame) Remember(place Place) error {
	data, _ := json.Marshal(place) // numbers always marshal
	return disk.Replace(f.file, data)
}
