package ask

import (
	"context"
	"time"

	"storyshelf/backend/ask/ahead"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
)

// batteryRest is how often reading that rests looks for mains power.
const batteryRest = time.Minute

// ReadAhead has the chat model read a story, so that questions about it are answered sooner.
// It gives way at once to any other work, and what it has read is kept if it is stopped.
func (a *Asker) ReadAhead(ctx context.Context, plan story.AheadPlan, report func(story.Progress)) (read story.AheadReport, err error) {
	chosen := a.Models.Chosen()
	if chosen.ReadAheadMB == 0 {
		return read, story.Errorf(story.CodeInvalid, "Reading ahead is turned off; give it some room with `storyshelf config set read_ahead_mb 2000`.")
	}
	found, err := lookup.One(ctx, a.Library, plan.Story)
	if err != nil {
		return read, err
	}
	view, err := a.view(ctx, story.Question{Scope: story.Scope{Stories: []string{found.ID}, UntilChapter: plan.UntilChapter}}, nil)
	if err != nil {
		return read, err
	}
	if err := a.Models.Require(chosen.Chat); err != nil {
		return read, err
	}
	reader := ahead.Reader{
		Library: view, Store: a.Memory.Ahead, BytesPerToken: chosen.Chat.KVBytesPerToken, ContextSize: chosen.ContextSize,
		Budget: func() int64 { return a.Memory.Ahead.Room(a.Models.Chosen().ReadAheadMB) },
	}
	job := jobs.Job{Kind: story.JobAhead, Subject: found.Title, Report: report}
	err = a.Jobs.Run(ctx, job, func(ctx context.Context, progress func(story.Progress)) (err error) {
		reader.Turn = func(ctx context.Context, work func(context.Context, ahead.Model) error) error {
			if err := restOnBattery(ctx, plan, progress); err != nil {
				return err
			}
			return a.Jobs.Spare(ctx, func(ctx context.Context) error {
				err := a.lendModel(ctx, found.ID, work)
				if plan.Nearby && ctx.Err() != nil { // It has given way, and rests.
					progress(story.Progress{})
				}
				return err
			})
		}
		read, err = reader.Read(ctx, found, plan, progress)
		return err
	})
	return read, err
}

func restOnBattery(ctx context.Context, plan story.AheadPlan, progress func(story.Progress)) error {
	for plan.Nearby && config.OnBattery() {
		progress(story.Progress{})
		select {
		case <-time.After(batteryRest):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// lendModel lends whichever chat model is the current one by now, and leaves nothing of a story that has been removed meanwhile.
func (a *Asker) lendModel(ctx context.Context, storyID string, work func(context.Context, ahead.Model) error) error {
	err := a.Models.WithChat(ctx, a.Models.Chosen(), func(client *llm.Client) error { return work(ctx, client) })
	if _, gone := a.Library.Title(context.WithoutCancel(ctx), storyID); story.Is(gone, story.CodeUnknown) {
		_ = a.Memory.Ahead.Forget(storyID) // the removal is the news
		return gone
	}
	return err
}
