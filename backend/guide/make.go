package guide

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"storyshelf/backend/guide/notes"
	"storyshelf/backend/guide/retell"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/jobs"
	"storyshelf/backend/model"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
)

// Make has the chat model write the notes that a request's guide lacks, in story order.
// It gives way at once to any other work, and keeps each note as it is written.
func (g Guides) Make(ctx context.Context, request story.GuideRequest, report func(story.Progress)) error {
	_, found, err := g.open(ctx, request)
	if err != nil {
		return err
	}
	request.Story = found.ID
	job := jobs.Job{Kind: story.JobGuide, Subject: found.Title, StoryID: found.ID, Report: report}
	return g.Jobs.Run(ctx, job, func(ctx context.Context, progress func(story.Progress)) (err error) {
		defer func() { err = cmp.Or(err, g.Models.UnloadChecker(g.Models.Chosen())) }()
		// The story may be edited meanwhile, so only a round with nothing to do is the last.
		for {
			if wrote, err := g.round(ctx, request, progress); err != nil || !wrote {
				return err
			}
		}
	})
}

// Start makes a whole story's guide in the background, unless that is under way. One that
// nobody has asked for is not begun on battery power, or without its models and the memory for both.
func (g Guides) Start(storyID string, asked bool) {
	underWay := func(j story.Job) bool {
		return j.Kind == story.JobGuide && j.StoryID == storyID && j.State != story.JobFailed
	}
	if slices.ContainsFunc(g.Jobs.List(), underWay) || !asked && (config.OnBattery() || g.require() != nil || !g.Models.ChecksAnswers(g.Models.Chosen())) {
		return
	}
	job := jobs.Job{Kind: story.JobGuide, StoryID: storyID}
	g.Jobs.SettleJob(job, nil)
	// It returns once the job is listed, so that guides queue in the order asked, and none twice.
	listed := make(chan struct{})
	begin := sync.OnceFunc(func() { close(listed) })
	g.Jobs.Go(func(ctx context.Context) {
		defer begin()
		if err := g.makeWanted(jobs.OnBegin(ctx, func(int) { begin() }), storyID); err != nil && !story.Is(err, story.CodeUnknown) && !story.Is(err, story.CodeCanceled) {
			job.Subject, _ = g.Library.Title(ctx, storyID) // The failure is the news.
			g.Jobs.SettleJob(job, err)
		}
	})
	<-listed
}

// makeWanted has the guide recorded as wanted until it is finished or cancelled, so that it outlasts a kill or a failure.
func (g Guides) makeWanted(ctx context.Context, storyID string) error {
	if err := g.Library.WantGuide(ctx, storyID, true); err != nil {
		return err
	}
	// Notes past the spoiler limit are never shown, and are ready when it moves.
	err := g.Make(ctx, story.GuideRequest{Story: storyID, AllowSpoilers: true}, nil)
	if err != nil && (!story.Is(err, story.CodeCanceled) || errors.Is(context.Cause(ctx), jobs.ErrClosing)) {
		return err
	}
	return g.Library.WantGuide(context.WithoutCancel(ctx), storyID, false)
}

// Resume starts the guides that a process left unfinished.
func (g Guides) Resume(ctx context.Context) error {
	ids, err := g.Library.WantedGuides(ctx)
	for _, id := range ids {
		g.Start(id, true)
	}
	return err
}

// round writes the missing notes, and stops early if the chat model is switched.
func (g Guides) round(ctx context.Context, request story.GuideRequest, progress func(story.Progress)) (wrote bool, err error) {
	view, found, err := g.open(ctx, request)
	if err != nil {
		return false, err
	}
	chat := g.Models.Chosen().Chat
	book, err := retell.Open(ctx, view, found.ID, chat.ID)
	if err != nil {
		return false, err
	}
	unread := book.Unread()
	if len(unread) == 0 {
		return false, g.prune(ctx, found.ID)
	}
	if err := g.require(); err != nil {
		return false, err
	}
	step := story.Progress{Step: story.StepGuide, Subject: found.Title, Total: int64(book.Sections())}
	// The estimate knows only the chat model's speed, so it is corrected by what the notes have taken.
	// Both begin at a minute, so that one slow note does not throw it.
	took, expected := 60.0, 60.0
	for i, section := range unread {
		chosen := g.Models.Chosen()
		if chosen.Chat.ID != chat.ID {
			break
		}
		step.Done, step.SecondsLeft = step.Total-int64(len(unread)-i), g.Seconds(unread[i:])*took/expected
		progress(step)
		var began time.Time
		err := g.Jobs.Spare(ctx, func(ctx context.Context) error {
			began = time.Now()
			return g.note(ctx, chosen, section)
		})
		if err != nil {
			return false, err
		}
		if i > 0 { // The first loads the models.
			const slowest = 3 // times the estimate, past which it must have waited for other work
			estimate := g.Seconds(unread[i : i+1])
			took, expected = took+min(time.Since(began).Seconds(), slowest*estimate), expected+estimate
		}
	}
	return true, nil
}

// require fails unless the model that writes notes is installed, and the one that checks them.
func (g Guides) require() error {
	return cmp.Or(g.Models.Require(g.Models.Chosen().Chat), g.Models.RequireChecker())
}

func (g Guides) note(ctx context.Context, chosen model.Choices, section story.Passage) error {
	note := story.Note{Model: chosen.Chat.ID}
	err := g.Models.WithChat(ctx, chosen, func(client *llm.Client) (err error) {
		timed := &model.Paced{Generator: client}
		if note.Facts, err = notes.Write(ctx, timed, g.Models.Encoders(chosen), section.Text); timed.Pace != nil {
			g.Models.NotePace(chosen, *timed.Pace)
		}
		return err
	})
	if err != nil {
		return err
	}
	return g.Library.KeepNote(context.WithoutCancel(ctx), section, note)
}

// prune drops the notes on text that edits have taken out.
func (g Guides) prune(ctx context.Context, storyID string) error {
	doc, err := g.Library.Document(ctx, storyID)
	if err != nil {
		return err
	}
	return g.Library.PruneNotes(ctx, storyID, notes.Sections(doc))
}
