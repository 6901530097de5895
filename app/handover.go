package app

import "storyshelf/backend/shelf/instance"

// receive acts on word from a second launch, from a command, or from macOS.
func (a *App) receive(message instance.Message) {
	window := a.window()
	if len(message.Paths) > 0 {
		a.news.opened.update(func(paths *[]string) { *paths = append(*paths, message.Paths...) })
	}
	if message.Show {
		bringForward(window)
		return
	}
	// Not through do, which would keep the sender waiting while the data moves.
	if o := a.opened.Load(); o.err == nil {
		o.shelf.Vectors.Outdate()
		o.wakeAll()
	}
	a.news.libraryChanged()
}

// TakeOpened returns, once, the files that Storyshelf was launched with or has been handed.
func (a *App) TakeOpened() []string {
	return append([]string{}, a.news.opened.take()...)
}
