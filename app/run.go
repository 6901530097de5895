// Package app is the desktop window: it binds a shelf to the Wails front end.
package app

import (
	"context"
	_ "embed"
	"encoding/json"
	"io/fs"
	"os"
	goruntime "runtime"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/instance"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

//go:embed icon.png
var icon []byte

// Run shows the window, whose page is in assets, until the user closes it, and adds the
// files at some absolute paths. If the window is open already, it hands them over instead.
func Run(assets fs.FS, paths []string) error {
	window, err := shelf.ClaimWindow(context.Background(), paths)
	if window == nil {
		return err
	}
	defer window.Close()
	if goruntime.GOOS == "linux" && os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		// GTK would panic.
		return story.Errorf(story.CodeInvalid, "There is no display to open the window on; see `storyshelf --help` for the commands.")
	}
	app := newApp()
	go func() {
		if len(paths) > 0 {
			app.receive(instance.Message{Paths: paths})
		}
		window.Serve(app.receive)
	}()
	return wails.Run(&options.App{
		Title:       "Storyshelf",
		Width:       1240,
		Height:      800,
		MinWidth:    900,
		MinHeight:   600,
		AssetServer: &assetserver.Options{Assets: assets},
		// Showing the window only when it has a page avoids a white flash.
		StartHidden: true,
		OnDomReady:  runtime.WindowShow,
		OnStartup:   app.startup,
		OnShutdown: func(context.Context) {
			window.StopServing()
			app.shutdown()
		},
		Bind: []any{app},
		// DisableWebViewDrop stays off: on Linux it turns off file drops too.
		DragAndDrop:    &options.DragAndDrop{EnableFileDrop: true},
		ErrorFormatter: formatError,
		Linux: &linux.Options{
			Icon:             icon,
			ProgramName:      "storyshelf",
			WebviewGpuPolicy: linux.WebviewGpuPolicyNever, // some drivers leave the page blank
		},
	})
}

// formatError returns JSON text, because the page's runtime passes the value
// to `new Error`, which would flatten an object to "[object Object]".
func formatError(err error) any {
	text, _ := json.Marshal(story.Explain(err)) // two strings always marshal
	return string(text)
}
