package app

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static const char *preference = "gtk-application-prefer-dark-theme";

static gboolean prefer(gpointer dark) {
	g_object_set(gtk_settings_get_default(), preference, GPOINTER_TO_INT(dark), NULL);
	return G_SOURCE_REMOVE;
}

static gboolean follow(gpointer unused) {
	gtk_settings_reset_property(gtk_settings_get_default(), preference);
	return G_SOURCE_REMOVE;
}

static gboolean steady(gpointer unused) {
	g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
	return G_SOURCE_REMOVE;
}

// GTK may be used only by the thread of its main loop.
static void preferDark(gboolean dark) { g_idle_add(prefer, GINT_TO_POINTER(dark)); }
static void followSystem(void) { g_idle_add(follow, NULL); }
static void steadyCaret(void) { g_idle_add(steady, NULL); }
*/
import "C"

import (
	"context"
	"os"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"storyshelf/backend/story"
)

func prepareSystem() error {
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		// GTK would panic.
		return story.Errorf(story.CodeInvalid, "There is no display to open the window on; see `storyshelf --help` for the commands.")
	}
	// GTK's caret stops blinking after a while. WebKit's never does, and takes 1% of a core.
	C.steadyCaret()
	return nil
}

// setTheme speaks to GTK, as Wails' own theme calls do nothing here.
func setTheme(_ context.Context, theme string) {
	switch theme {
	case "dark":
		C.preferDark(C.TRUE)
	case "light":
		C.preferDark(C.FALSE)
	default:
		C.followSystem()
	}
}

// resize leaves the window at the size that it began with, which Wails limits to the screen.
// Wails' own call would use GTK from the wrong thread.
func resize(context.Context, int, int) {}

func bringForward(window context.Context) { runtime.WindowUnminimise(window) }
