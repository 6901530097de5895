package shelf

import (
	"context"
	"path/filepath"
	"slices"
	"time"

	"github.com/shirou/gopsutil/v4/disk"

	"storyshelf/backend/ask/ahead"
	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// batteryRest is how often reading that rests looks for mains power.
const batteryRest = time.Minute

// ReadAhead has the chat model read a story, so that questions about it are answered sooner.
// It gives way at once to any other work, and what it has read is kept if it is stopped.
func (s *Shelf) ReadAhead(ctx context.Context, plan story.AheadPlan, progress func(story.Progress)) (story.AheadReport, error) {
	c := s.chosen()
	if c.ReadAheadMB == 0 {
		return story.AheadReport{}, story.Errorf(story.CodeInvalid, "Reading ahead is turned off; give it some room with `storyshelf config set read_ahead_mb 2000`.")
	}
	found, err := s.find(ctx, plan.Story)
	if err != nil {
		return story.AheadReport{}, err
	}
	view, err := s.view(ctx, story.Question{Scope: story.Scope{Stories: idsOf(found), UntilChapter: plan.UntilChapter}}, nil)
	if err != nil {
		return story.AheadReport{}, err
	}
	if err := requireInstalled(s.store, c.chat); err != nil {
		return story.AheadReport{}, err
	}
	reader := ahead.Reader{
		Library: view, Store: s.ahead, Budget: s.readAheadRoom, BytesPerToken: c.chat.KVBytesPerToken, ContextSize: c.ContextSize,
		Turn: func(ctx context.Context, work func(context.Context, ahead.Model) error) error {
			for plan.Nearby && config.OnBattery() {
				progress(story.Progress{})
				select {
				case <-time.After(batteryRest):
				case <-ctx.Done():
					return ctx.Err()
				}
			}
			return s.cpu.Spare(ctx, func(ctx context.Context) error { return s.lendModel(ctx, found[0].ID, work) })
		},
	}
	return reader.Read(ctx, found[0], plan, ingest.Timed(progress))
}

// readAheadRoom is the budget, or less where that would fill the disk.
func (s *Shelf) readAheadRoom() int64 {
	const leftFree = 1e9
	room := s.chosen().readAheadBytes()
	// The folder is not there until something has been read.
	for _, dir := range []string{filepath.Dir(string(s.ahead)), s.paths.Data} {
		if usage, err := disk.Usage(dir); err == nil {
			return min(room, s.ahead.Bytes("")+int64(usage.Free)-leftFree)
		}
	}
	return room
}

// lendModel leaves nothing of a story that has been removed meanwhile.
func (s *Shelf) lendModel(ctx context.Context, storyID string, work func(context.Context, ahead.Model) error) error {
	err := s.chat.with(ctx, s.planCurrent, func(model models.Model, client *llm.Client) error { return naming(model, work(ctx, client)) })
	if _, gone := s.library.Title(context.WithoutCancel(ctx), storyID); story.Is(gone, story.CodeUnknown) {
		_ = s.ahead.Forget(storyID) // the removal is the news
		return gone
	}
	return err
}

// known returns the texts around the best passage that the chat model may have read already.
func (a *asking) known(ctx context.Context, intent understand.Intent, best *story.Passage) (known []answer.Known, err error) {
	if best == nil || a.afresh {
		return nil, nil
	}
	readAhead := a.ahead.Has(best.StoryID)
	if !readAhead && !intent.FollowUp {
		return nil, nil
	}
	doc, err := a.library.Document(ctx, best.StoryID)
	if err != nil {
		return nil, err
	}
	if readAhead {
		sections, err := ahead.Sections(ctx, a.library, doc.ID, a.chosen().ContextSize)
		if err != nil {
			return nil, err
		}
		for _, section := range sections {
			if section.Chapter == best.Chapter {
				known = append(known, answer.Known{Passages: []story.Passage{section}, KeptIn: a.ahead.Folder(doc.ID)})
			}
		}
	}
	unusable := func(p story.Passage) bool {
		return p.StoryID != doc.ID || !intent.Chapters.Has(p.Chapter) || p.End > len(doc.Text) || p.Of(doc.Text) != p.Text
	}
	if last := a.lastRead.Load(); intent.FollowUp && last != nil && !slices.ContainsFunc(*last, unusable) {
		known = append(known, answer.Known{Passages: *last})
	}
	return known, nil
}
