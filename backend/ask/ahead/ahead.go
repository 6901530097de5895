// Package ahead has the chat model read stories before anything is asked of them.
// A question then costs only its own few tokens.
package ahead

import (
	"cmp"
	"context"
	"slices"
	"time"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

const (
	// sectionBytes is about 900 words. A longer section slows every token that is read or written after it.
	sectionBytes = 5000
	// nearSections is how many are read unasked: about five minutes' work on two cores.
	nearSections = 8
)

// Library gives those parts of a story that may be told.
type Library interface {
	Parts(ctx context.Context, id string, split func(story.Document) []story.Passage) ([]story.Passage, error)
}

// Sections returns the parts of a story that are read ahead, each apart from the others. None crosses a chapter.
func Sections(ctx context.Context, library Library, id string, contextSize int) ([]story.Passage, error) {
	// The preamble, the question and the answer take half of the smallest context.
	return library.Parts(ctx, id, func(doc story.Document) []story.Passage {
		return split.Sections(doc, min(sectionBytes, 3*contextSize/2))
	})
}

// Model is the chat model.
type Model interface {
	Unread(ctx context.Context, prompt talk.Prompt) (tokens int, err error)
	ReadAhead(ctx context.Context, prompt talk.Prompt, onUpdate func(story.Update)) error
}

// Reader reads sections into a Store.
type Reader struct {
	Library Library
	Store   Store
	// Budget returns how many bytes the store may hold by now.
	Budget        func() int64
	BytesPerToken int64
	ContextSize   int
	// Turn lends the model for one section. It may cancel work, and call it again.
	Turn func(ctx context.Context, work func(context.Context, Model) error) error
}

// Read reads what a plan asks for, from its position on, until the budget holds nothing older.
func (r Reader) Read(ctx context.Context, s story.Story, plan story.AheadPlan, progress func(story.Progress)) (story.AheadReport, error) {
	const fileClockLag = 20 * time.Millisecond // file times come from a coarser clock than time.Now
	sections, err := Sections(ctx, r.Library, s.ID, r.ContextSize)
	if err != nil {
		return story.AheadReport{}, err
	}
	sections = chosen(sections, plan)
	job := reading{
		Reader: r, since: cmp.Or(plan.Since, time.Now()).Add(-fileClockLag), progress: progress,
		report: story.AheadReport{ID: s.ID, Title: s.Title, Sections: len(sections)},
		step:   story.Progress{Step: story.StepAhead, Subject: s.Title},
	}
	for _, section := range sections {
		job.step.Total += int64(len(section.Text))
	}
	if !plan.Nearby {
		progress(job.step) // its turn may be long in coming
	}
	for i := 0; i < len(sections) && err == nil && !job.report.Full; i++ {
		err = job.read(ctx, sections[i])
	}
	job.report.Bytes = r.Store.Bytes(s.ID)
	return job.report, err
}

// reading is a plan under way.
type reading struct {
	Reader
	since    time.Time
	report   story.AheadReport
	step     story.Progress
	progress func(story.Progress)
}

func (r *reading) read(ctx context.Context, section story.Passage) error {
	prompt, newTokens := answer.Ahead(section, r.Store.Folder(section.StoryID)), 0
	onUpdate := func(update story.Update) {
		if p, step := update.Progress, r.step; p != nil && p.Total > 0 {
			step.Done += int64(len(section.Text)) * p.Done / p.Total
			r.progress(step)
		}
	}
	err := r.Turn(ctx, func(ctx context.Context, model Model) error {
		tokens, err := model.Unread(ctx, prompt)
		if err != nil || tokens == 0 {
			return err
		}
		if r.report.Full = !r.Store.Shrink(r.Budget()-int64(tokens)*r.BytesPerToken, r.since); r.report.Full {
			return nil
		}
		start := time.Now()
		err = model.ReadAhead(ctx, prompt, onUpdate)
		newTokens, r.report.Seconds = max(newTokens, tokens), r.report.Seconds+time.Since(start).Seconds()
		return err
	})
	r.step.Done += int64(len(section.Text))
	if story.Is(err, story.CodeInvalid) {
		return nil // One that is too dense for the context is answered from passages.
	}
	if err == nil && !r.report.Full {
		r.report.Ready++
		r.report.Tokens += newTokens
	}
	return err
}

// chosen puts first the section at the plan's position, then those after it, then those before it.
func chosen(sections []story.Passage, plan story.AheadPlan) []story.Passage {
	at := slices.IndexFunc(sections, func(s story.Passage) bool { return s.End > plan.Position })
	if at < 0 {
		at = max(0, len(sections)-1)
	}
	ordered := slices.Concat(sections[at:], sections[:at])
	if !plan.Nearby || len(ordered) <= nearSections {
		return ordered
	}
	ordered = slices.DeleteFunc(ordered, func(s story.Passage) bool { return s.Chapter != sections[at].Chapter })
	return ordered[:min(len(ordered), nearSections)]
}
