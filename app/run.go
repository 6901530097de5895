// Package app is the desktop window: it binds a shelf to the Wails front end.
package app

import (
	"context"
	_ "embed"
	"encoding/json"
	"io/fs"
	"runtime"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"

	"storyshelf/backend/shelf"
	"storyshelf/backend/shelf/instance"
	"storyshelf/backend/story"
)

// programName ties the window to its desktop entry on Linux.
const programName = "storyshelf"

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
	if err := prepareSystem(); err != nil {
		return err
	}
	recalled, err := shelf.RecallFrame()
	if err != nil {
		return err
	}
	app := newApp()
	go func() {
		if len(paths) > 0 {
			app.receive(instance.Message{Paths: paths})
		}
		window.Serve(app.receive)
	}()
	return wails.Run(app.options(assets, frame{recalled}, window))
}

func (a *App) options(assets fs.FS, frame frame, window *instance.Window) *options.App {
	width, height := frame.size()
	bar := a.newMenuBar(runtime.GOOS == "darwin")
	return &options.App{
		Title:            "Storyshelf",
		Width:            width,
		Height:           height,
		MinWidth:         leastWidth,
		MinHeight:        leastHeight,
		WindowStartState: frame.startState(),
		Menu:             bar.Menu,
		AssetServer:      &assetserver.Options{Assets: assets},
		// Showing the window only when it has a page avoids a white flash.
		StartHidden: true,
		OnDomReady:  frame.show,
		OnStartup: func(ctx context.Context) {
			setTheme(ctx, frame.Theme)
			a.startup(ctx)
		},
		OnBeforeClose: func(ctx context.Context) (prevent bool) {
			frame.remember(ctx)
			return false
		},
		OnShutdown: func(context.Context) {
			window.StopServing()
			a.shutdown()
		},
		Bind:     []any{a},
		EnumBind: []any{bar.commands},
		// DisableWebViewDrop stays off: on Linux it turns off file drops too.
		DragAndDrop: &options.DragAndDrop{EnableFileDrop: true},
		// The page's style keeps it to text fields, as elsewhere it offers to reload.
		EnableDefaultContextMenu: true,
		ErrorFormatter:           formatError,
		Linux: &linux.Options{
			Icon:             icon,
			ProgramName:      programName,
			WebviewGpuPolicy: linux.WebviewGpuPolicyNever, // some drivers leave the page blank
		},
		Mac: &mac.Options{
			About:      &mac.AboutInfo{Title: "Storyshelf", Message: about, Icon: icon},
			OnFileOpen: func(path string) { a.receive(instance.Message{Show: true, Paths: []string{path}}) },
			// Esc stops an answer.
			DisableEscapeExitsFullscreen: true,
		},
		Windows: &windows.Options{WebviewUserDataPath: frame.Cache},
	}
}

// formatError returns JSON text, because the page's runtime passes the value
// to `new Error`, which would flatten an object to "[object Object]".
func formatError(err error) any {
	text, _ := json.Marshal(story.Explain(err)) // two strings always marshal
	return string(text)
}
