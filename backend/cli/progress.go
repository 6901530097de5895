package cli

import (
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
)

// progress keeps a terminal's status line current. A log gets a line for each
// quarter of a step that concerns a model, as those are the long waits.
func (c *console) progress(p story.Progress) {
	line := stepName(p)
	percent := int64(0)
	if p.Total > 0 {
		percent = 100 * p.Done / p.Total
		line += fmt.Sprintf(": %d%%", percent)
	}
	if p.Step == story.StepDownload || p.Step == story.StepCopy {
		line += " of " + humanize.Bytes(uint64(p.Total))
	}
	if p.SecondsLeft > 0 {
		line += ", " + humanize.RelTime(time.Time{}, time.Time{}.Add(time.Duration(p.SecondsLeft+1)*time.Second), "left", "")
	}
	if c.columns > 0 {
		c.status(line)
		return
	}
	if slices.Contains([]story.Step{story.StepLook, story.StepLoad, story.StepRead, story.StepAhead, story.StepBench, story.StepImport, story.StepIndex, story.StepSync, story.StepTag, story.StepStudy, story.StepPreview}, p.Step) {
		return
	}
	if milestone := fmt.Sprint(p.Step, p.Subject, percent/25); milestone != c.lastProgress {
		c.lastProgress = milestone
		c.note(line)
	}
}

func stepName(p story.Progress) string {
	switch p.Step {
	case story.StepLoad:
		return "Loading the model"
	case story.StepRead:
		return "Reading the passages"
	case story.StepLook:
		return "Looking harder"
	case story.StepAhead:
		return "Reading ahead in " + p.Subject
	case story.StepGuide:
		return "Taking notes on " + p.Subject
	case story.StepBench:
		return p.Subject
	case story.StepImport:
		return "Reading " + p.Subject
	case story.StepIndex:
		return "Indexing " + p.Subject
	case story.StepSync:
		return "Copying vectors to Qdrant"
	case story.StepCopy:
		return "Copying " + p.Subject
	case story.StepTag:
		return "Tagging " + p.Subject
	case story.StepStudy:
		return "Reading the examples"
	case story.StepTune:
		return "Tuning the genre encoder"
	case story.StepPreview:
		return "Trying it on your stories"
	case story.StepDownload:
		return "Downloading " + p.Subject
	case story.StepWait:
		return "Waiting, as the hub asks, to download " + p.Subject
	case story.StepVerify:
		return "Checking " + p.Subject
	case story.StepConvert:
		return "Converting " + p.Subject
	case story.StepQuantize:
		return "Quantizing " + p.Subject
	}
	return string(p.Step)
}
