package app

import (
	"time"

	"storyshelf/backend/story"
)

// news is what the page hears without asking. Each field is the event of the same name.
type news struct {
	jobs    *feed[[]story.Job]
	store   *feed[story.StoreStatus]
	library *feed[struct{}] // stories, failures, the queue or the watched folders have changed
	opened  *feed[[]string] // the paths that wait for TakeOpened
}

func newNews(emitter func(name string) func(event)) news {
	return news{
		jobs:    newFeed[[]story.Job](emitter("jobs")),
		store:   newFeed[story.StoreStatus](emitter("store")),
		library: newFeed[struct{}](emitter("library")),
		opened:  newFeed[[]string](emitter("opened")),
	}
}

func (n news) flush() {
	n.jobs.flush()
	n.store.flush()
	n.library.flush()
	n.opened.flush()
}

func (n news) libraryChanged() { n.library.set(struct{}{}) }

// announcer returns a libraryChanged for a run of changes. It is sparing, as the
// page answers by listing the whole shelf.
func (n news) announcer() func() {
	const pause = 3 * time.Second
	var last time.Time
	return func() {
		if time.Since(last) >= pause {
			last = time.Now()
			n.libraryChanged()
		}
	}
}

// Store returns the state of the vector store at this moment.
func (a *App) Store() (story.StoreStatus, error) {
	return get(a, func(o *opening) (story.StoreStatus, error) {
		return o.shelf.Vectors.Status(), nil
	})
}
