//go:build !linux

package app

import (
	"context"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

func prepareSystem() error { return nil }

// setTheme colours the title bar on Windows. On macOS, Wails leaves that to the system.
func setTheme(window context.Context, theme string) {
	switch theme {
	case "dark":
		runtime.WindowSetDarkTheme(window)
	case "light":
		runtime.WindowSetLightTheme(window)
	default:
		runtime.WindowSetSystemDefaultTheme(window)
	}
}

func resize(window context.Context, width, height int) { runtime.WindowSetSize(window, width, height) }

// bringForward avoids WindowUnminimise, which on Windows also shrinks a maximised window.
func bringForward(window context.Context) { runtime.WindowShow(window) }
