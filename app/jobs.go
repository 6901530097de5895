package app

import (
	"storyshelf/backend/jobs"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// tend starts a shelf's background work, and has the page hear of it.
func (n news) tend(s *shelf.Shelf) {
	n.store.set(s.Vectors.Status())
	s.Jobs.Observe(n.jobs.set)
	announce := n.announcer()
	s.Tend(func(story.Addition) { announce() }, n.libraryChanged, n.store.set)
}

// wakeIndexing is for a change to the stories, the settings or the models.
func (o *opening) wakeIndexing() { o.shelf.Jobs.Wake(story.JobIndex) }

// wakeAll is for a change to anything at all.
func (o *opening) wakeAll() { o.shelf.Jobs.Wake(story.JobIndex, story.JobImport) }

// Jobs lists the background work of this moment, as the event "jobs" does when it changes.
func (a *App) Jobs() ([]story.Job, error) {
	return get(a, func(o *opening) ([]story.Job, error) { return o.shelf.Jobs.List(), nil })
}

// PauseJob stops a job until ResumeJob. The call that began it waits meanwhile.
func (a *App) PauseJob(id int) error { return a.steerJob(id, (*jobs.Runner).Pause) }

// ResumeJob lets a paused job go on, or tries a failed one again.
func (a *App) ResumeJob(id int) error { return a.steerJob(id, (*jobs.Runner).Resume) }

// CancelJob ends a job, as Cancel would its task, or takes a failed one off the list.
func (a *App) CancelJob(id int) error { return a.steerJob(id, (*jobs.Runner).Cancel) }

func (a *App) steerJob(id int, steer func(*jobs.Runner, int)) error {
	return a.do(func(o *opening) error {
		steer(o.shelf.Jobs, id)
		return nil
	})
}
