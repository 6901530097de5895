package bench

import (
	"context"
	"fmt"
	"os"
	"slices"

	"storyshelf/backend/lab/eval"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

// contender is one way of answering.
type contender struct {
	name    string
	ask     func(context.Context, quiz.Question) (eval.Result, error)
	results []eval.Result
	// ownModel is set for a server that does not run the shelf's file.
	ownModel bool
}

func (c contender) arm(secondsPerPass float64) Arm {
	if c.ownModel {
		secondsPerPass = 0
	}
	return armOf(c.name, c.results, secondsPerPass)
}

type run struct {
	Plan
	report     Report
	shelf      *shelf.Shelf
	exam       eval.Exam
	contenders []contender
	progress   func(story.Progress)
}

// Answers times the questions of a plan. The ways of answering take turns at each
// question, so that a machine that drifts does so for all of them.
func Answers(ctx context.Context, s *shelf.Shelf, exam eval.Exam, plan Plan, progress func(story.Progress)) (Report, error) {
	r := run{Plan: plan, shelf: s, exam: exam, progress: progress}
	if err := r.describe(ctx); err != nil {
		return Report{}, err
	}
	r.contenders = r.ours()
	if plan.Against != "" {
		rival, err := newOllama(ctx, s, plan, r.report.Machine.Engine.Threads)
		if err != nil {
			return Report{}, err
		}
		defer rival.close(ctx)
		r.report.Against = rival.name
		r.contenders = append(r.contenders, contender{name: rival.name, ask: newBaseline(parts{s}, exam, rival).ask, ownModel: plan.AgainstModel != ""})
	}
	if err := r.askAll(ctx); err != nil {
		return Report{}, err
	}
	var secondsPerPass float64
	if file, err := os.Stat(s.Models.Path(s.Models.Chosen().Chat)); err == nil {
		secondsPerPass = float64(file.Size()) / r.report.BandwidthBytes
	}
	for _, c := range r.contenders {
		r.report.Arms = append(r.report.Arms, c.arm(secondsPerPass))
	}
	err := r.classify(ctx)
	return r.report, err
}

func (r *run) describe(ctx context.Context) error {
	machine, err := machineOf(ctx, r.shelf)
	if err != nil {
		return err
	}
	stories, err := r.shelf.Desk.List(ctx, story.Scope{})
	r.report = Report{
		Machine: machine, Stories: len(stories), Questions: len(r.Questions), Repeats: r.Repeats, WarmUps: r.WarmUps,
		BandwidthBytes: bandwidth(machine.Engine.Threads),
	}
	if !r.PassagesOnly {
		r.report.Model = r.shelf.Models.Readiness().Chat.ID
	}
	return err
}

func (r *run) ours() []contender {
	if r.PassagesOnly {
		return []contender{{name: "one story", ask: r.exam.Retrieve}, {name: "whole library", ask: r.exam.Unscoped().Retrieve}}
	}
	all := []contender{{name: "never asked about", ask: r.exam.Afresh().Ask}}
	if r.ReadAhead {
		all = append(all, contender{name: "read ahead", ask: r.exam.Ask})
	}
	return all
}

func (r *run) askAll(ctx context.Context) error {
	// The warm-ups are the questions that come last, so that the first timed one finds nothing cached.
	for _, q := range r.Questions[max(0, len(r.Questions)-r.WarmUps):] {
		if err := r.round(ctx, q, false); err != nil {
			return err
		}
	}
	cores := watchCores()
	for _, first := range slices.Repeat(eval.FirstOfEach(r.Questions), r.Repeats) {
		if err := r.askOfStory(ctx, first); err != nil {
			return err
		}
	}
	r.report.Cores = cores()
	return nil
}

// askOfStory asks all the questions about one story together, as the disk budget may not hold two.
func (r *run) askOfStory(ctx context.Context, first quiz.Question) error {
	if r.ReadAhead {
		cost, err := r.shelf.Asker.ReadAhead(ctx, story.AheadPlan{Story: r.exam.StoryID(first)}, r.progress)
		if err != nil {
			return err
		}
		if cost.Tokens > 0 || cost.Full {
			r.report.ReadAhead = append(r.report.ReadAhead, cost)
		}
	}
	for _, q := range r.Questions {
		if q.Story != first.Story {
			continue
		}
		if err := r.round(ctx, q, true); err != nil {
			return err
		}
	}
	return nil
}

func (r *run) round(ctx context.Context, q quiz.Question, timed bool) error {
	for i := range r.contenders {
		c := &r.contenders[i]
		r.progress(story.Progress{Step: story.StepBench, Subject: "Timing answers", Done: int64(len(c.results)), Total: int64(len(r.Questions) * r.Repeats)})
		if !r.PassagesOnly {
			// This cuts the model's cache back to its preamble, so that no answer gains from the one before.
			if err := r.shelf.Models.Warm(ctx); err != nil {
				return err
			}
		}
		result, err := c.ask(ctx, q)
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		if timed {
			c.results = append(c.results, result)
		}
	}
	r.report.PeakMemoryBytes = max(r.report.PeakMemoryBytes, residentBytes())
	return nil
}

func (r *run) classify(ctx context.Context) (err error) {
	stories := eval.FirstOfEach(r.Questions)
	r.report.Classifier, err = timeRounds(len(stories)*r.Repeats, func(round int) error {
		_, err := r.shelf.ClassifyText(ctx, r.exam.Story(stories[round%len(stories)]).Text)
		return err
	})
	return err
}
