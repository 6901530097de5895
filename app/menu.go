package app

import (
	"strings"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
	"github.com/wailsapp/wails/v2/pkg/runtime"
)

const about = "Storyshelf answers questions about your stories, offline, on your own computer.\n\nIt is free software, under the MIT licence."

// Command is what a menu item asks of the page, by the event "command". The page listens for none
// of the menu's keys: Windows gives a key to both, and it would act twice.
type Command string

// TSName names the command in the page's types, which hold the page to handling every one.
func (c Command) TSName() string { return strings.ToUpper(string(c)) }

// menuBar is the native menu, and the commands that it can send.
type menuBar struct {
	*menu.Menu
	commands []Command
}

func (a *App) newMenuBar(onMac bool) *menuBar {
	bar := &menuBar{Menu: menu.NewMenu()}
	add := func(to *menu.Menu, label string, key *keys.Accelerator, command Command) {
		bar.commands = append(bar.commands, command)
		to.AddText(label, key, func(*menu.CallbackData) { runtime.EventsEmit(a.window(), "command", command) })
	}
	ctrl := keys.CmdOrCtrl
	ctrlShift := func(key string) *keys.Accelerator { return keys.Combo(key, keys.CmdOrCtrlKey, keys.ShiftKey) }

	history, editTitle := ctrl("h"), "Edit"
	if onMac {
		// Cmd+H hides the app. The Edit role, without which no text can be pasted, takes no more items.
		history, editTitle = ctrl("y"), "Story"
		bar.Append(menu.AppMenu())
	}

	file := bar.AddSubmenu("File")
	add(file, "New chat", ctrl("n"), "new_chat")
	file.AddSeparator()
	add(file, "Add stories…", ctrl("o"), "add_stories")
	add(file, "Add a folder…", ctrlShift("o"), "add_folder")
	add(file, "Back up the library…", nil, "export_library")
	file.AddSeparator()
	add(file, "Settings", ctrl(","), "preferences")
	if onMac {
		bar.Append(menu.EditMenu())
	} else {
		file.AddText("Quit", ctrl("q"), func(*menu.CallbackData) { runtime.Quit(a.window()) })
	}

	edit := bar.AddSubmenu(editTitle)
	add(edit, "Find", ctrl("f"), "find")
	edit.AddSeparator()
	add(edit, "Copy the last answer", ctrlShift("c"), "copy_answer")
	add(edit, "Copy a quotation", ctrlShift("x"), "copy_quotation")

	view := bar.AddSubmenu("View")
	add(view, "Library", ctrl("1"), "library")
	add(view, "Chat", ctrl("2"), "chat")
	add(view, "Genres", ctrl("3"), "genres")
	add(view, "Settings", ctrl("4"), "settings")
	view.AddSeparator()
	add(view, "Saved chats", history, "saved_chats")
	if onMac {
		bar.Append(menu.WindowMenu())
	}

	help := bar.AddSubmenu("Help")
	add(help, "Keyboard shortcuts", keys.Key("f1"), "shortcuts")
	if !onMac {
		// On Windows a click runs in the window's own thread, which must not wait.
		help.AddText("About Storyshelf", nil, func(*menu.CallbackData) { go a.showAbout() })
	}
	return bar
}
