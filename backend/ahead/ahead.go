// Package ahead has the chat model read stories before anything is asked of them.
// A question then costs only its own few tokens.
package ahead

import (
	"context"
	"slices"
	"time"

	"storyshelf/backend/answer"
	"storyshelf/backend/split"
	"storyshelf/backend/story"
)

const (
	// sectionBytes is about 900 words. A longer section slows every token that is read or written after it.
	sectionBytes = 5000
	// nearSections is how many are read unasked: about five minutes' work on two cores.
	nearSections = 8
)

// Sections returns the parts of a story that are read ahead, each apart from the others.
// None crosses a chapter, so none that holds a passage within a spoiler limit has text past it.
func Sections(doc story.Document, contextSize int) []story.Passage {
	// The preamble, the question and the answer take half of the smallest context.
	return split.Sections(doc, min(sectionBytes, 3*contextSize/2))
}

// Model is the chat model.
type Model interface {
	Unread(ctx context.Context, prompt story.Prompt) (tokens int, err error)
	ReadAhead(ctx context.Context, prompt story.Prompt, onUpdate func(story.Update)) error
}

// Reader reads sections into a Store.
type Reader struct {
	Store                      Store
	BudgetBytes, BytesPerToken int64
	ContextSize                int
	// Turn lends the model for one section. It may cancel work, and call it again.
	Turn func(ctx context.Context, work func(context.Context, Model) error) error
}

// Read reads what a plan asks for, from its position on, until the budget holds nothing older.
func (r Reader) Read(ctx context.Context, doc story.Document, plan story.AheadPlan, progress func(story.Progress)) (story.AheadReport, error) {
	sections := chosen(Sections(doc, r.ContextSize), plan)
	result := story.AheadReport{ID: doc.ID, Title: doc.Title, Sections: len(sections)}
	step := story.Progress{Step: story.StepAhead, Subject: doc.Title}
	for _, section := range sections {
		step.Total += int64(len(section.Text))
	}
	began := time.Now().Add(-fileClockLag)
	for _, section := range sections {
		err := r.Turn(ctx, func(ctx context.Context, model Model) error {
			return r.readSection(ctx, model, section, began, &result, func(share float64) {
				now := step
				now.Done += int64(share * float64(len(section.Text)))
				progress(now)
			})
		})
		// One that is too dense for the context is answered from passages, as before.
		if err != nil && !story.Is(err, story.CodeInvalid) || result.Full {
			result.Bytes = r.Store.Bytes(doc.ID)
			return result, err
		}
		step.Done += int64(len(section.Text))
	}
	result.Bytes = r.Store.Bytes(doc.ID)
	return result, nil
}

// fileClockLag allows for file times, which come from a coarser clock than time.Now.
const fileClockLag = 20 * time.Millisecond

func (r Reader) readSection(ctx context.Context, model Model, section story.Passage, began time.Time, result *story.AheadReport, progress func(share float64)) error {
	prompt := answer.Ahead(section, r.Store.Folder(section.StoryID))
	tokens, err := model.Unread(ctx, prompt)
	if err == nil && tokens > 0 {
		if result.Full = !r.Store.Shrink(r.BudgetBytes-int64(tokens)*r.BytesPerToken, began); result.Full {
			return nil
		}
		start := time.Now()
		err = model.ReadAhead(ctx, prompt, func(update story.Update) {
			if p := update.Progress; p != nil && p.Total > 0 {
				progress(float64(p.Done) / float64(p.Total))
			}
		})
		result.Seconds += time.Since(start).Seconds()
	}
	if err == nil {
		result.Ready++
		result.Tokens += tokens
	}
	return err
}

// chosen puts first the section at the plan's position, then those after it, then those before it.
func chosen(sections []story.Passage, plan story.AheadPlan) []story.Passage {
	sections = slices.DeleteFunc(sections, func(s story.Passage) bool { return plan.UntilChapter > 0 && s.Chapter > plan.UntilChapter })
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
