package hub

import (
	"time"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// reportEvery is often enough for a smooth bar without flooding the window.
const reportEvery = 100 * time.Millisecond

// meter throttles one model's progress. The first report of a step and the one
// that completes it always get through.
type meter struct {
	subject string
	deliver func(story.Progress) // may be nil
	step    story.Step
	sentAt  time.Time
}

func newMeter(m models.Model, deliver func(story.Progress)) *meter {
	return &meter{subject: m.ID, deliver: deliver}
}

func (m *meter) report(step story.Step, done, total int64) {
	due := step != m.step || done == total || time.Since(m.sentAt) >= reportEvery
	if m.deliver == nil || !due {
		return
	}
	m.step, m.sentAt = step, time.Now()
	m.deliver(story.Progress{Step: step, Subject: m.subject, Done: done, Total: total})
}

// wait explains a bar that would otherwise stand still.
func (m *meter) wait(d time.Duration) {
	if m.step = story.StepWait; m.deliver != nil {
		m.deliver(story.Progress{Step: m.step, Subject: m.subject, SecondsLeft: d.Seconds()})
	}
}

func (m *meter) of(step story.Step) func(done, total int64) {
	return func(done, total int64) { m.report(step, done, total) }
}

// ofFile returns a function that reports a position in files[index] as a
// position in all the files, so that a model has one bar.
func (m *meter) ofFile(step story.Step, files []models.File, index int) func(done int64) {
	before, total := totalBytes(files[:index]), totalBytes(files)
	return func(done int64) { m.report(step, before+done, total) }
}

func totalBytes(files []models.File) int64 {
	return models.Model{Files: files}.DownloadBytes()
}
