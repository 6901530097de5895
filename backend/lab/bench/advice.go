package bench

import (
	"context"
	"time"

	"storyshelf/backend/ask"
	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/query"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/jobs"
	"storyshelf/backend/samples"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

const (
	// trialTime leaves room in a minute for the answer in hand.
	trialTime = 45 * time.Second
	// trialBytes is as much as a question's passages.
	trialBytes = 1100
)

// Advise times the chat model for up to a minute, and recommends one for this machine.
func Advise(ctx context.Context, s *shelf.Shelf, report func(story.Progress)) (story.Advice, error) {
	chosen := s.Models.Chosen()
	if err := s.Models.Require(chosen.Chat); err != nil {
		return story.Advice{}, err
	}
	job := jobs.Job{Kind: story.JobAdvice, Subject: chosen.Chat.Name, Report: report}
	err := s.Jobs.Run(ctx, job, func(ctx context.Context, progress func(story.Progress)) error {
		return trial(ctx, s, "Timing "+chosen.Chat.Name, progress)
	})
	if err != nil {
		return story.Advice{}, err
	}
	speed := s.Models.Speed(chosen)
	if speed == nil {
		return story.Advice{}, story.Errorf(story.CodeInternal, "The speed could not be noted; check that you may write to Storyshelf's cache folder.")
	}
	return s.Models.Advise(chosen.Chat, *speed, func(at story.Speed) float64 { return ask.Seconds(story.RoutePassages, &at) }), nil
}

// trial has the model answer about one section of a sample after another.
func trial(ctx context.Context, s *shelf.Shelf, subject string, progress func(story.Progress)) error {
	doc, err := samples.Read(ctx, "four-strands-of-wire.md")
	if err != nil {
		return err
	}
	defer s.Jobs.Want()()
	began, sections := time.Now(), split.Sections(doc, trialBytes)
	for i, section := range sections {
		elapsed := time.Since(began)
		if elapsed > trialTime {
			break
		}
		share := max(elapsed.Seconds()/trialTime.Seconds(), float64(i)/float64(len(sections)))
		progress(story.Progress{Step: story.StepBench, Subject: subject, Done: int64(100 * share), Total: 100})
		section.Score = 0.9
		if _, err := s.Asker.Write(ctx, answer.Question(answer.Findings{Parts: []query.Part{{Text: "Describe what happens.", Kind: query.Picture}}, Evidence: []story.Passage{section}})); err != nil {
			return err
		}
	}
	return nil
}
