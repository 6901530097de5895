package shelf

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// line is a row of a table, with the work behind it.
type line struct {
	story.Row
	intent understand.Intent
	task   answer.Task
	key    string
	// timings are those of reading the question and finding its passages.
	timings story.Timings
}

// EstimateEach tells how much work it is to ask a question of each story.
func (s *Shelf) EstimateEach(ctx context.Context, q story.Question) (story.Estimate, error) {
	q.Each = true
	a, intent, err := s.begin(ctx, q, func(story.Update) {})
	if err != nil || intent.Settled != nil {
		return story.Estimate{}, err
	}
	lines, err := a.lines(ctx, intent)
	estimate := story.Estimate{Stories: len(lines)}
	speed := s.speeds.load()[speedKey(a.plan().model.ID, s.threads())].speed()
	for _, l := range lines {
		if l.Answer != nil {
			estimate.Answered++
		} else {
			estimate.Seconds += answer.Seconds(l.intent, speed)
		}
	}
	return estimate, err
}

// table asks every story apart. Each step takes its own turn at the CPU, so other questions can cut in.
func (a *asking) table(ctx context.Context, intent understand.Intent) (story.Answer, error) {
	lines, err := a.lines(ctx, intent)
	if err != nil {
		return story.Answer{}, err
	}
	if len(lines) == 0 {
		return answer.NotFound(answer.Place(intent, ""), nil), nil
	}
	if err := a.requireModel(lines[0].intent); err != nil {
		return story.Answer{}, err
	}
	a.onUpdate(story.Update{Rows: rowsOf(lines)})
	for _, step := range []func(context.Context, *line) error{a.findPassage, a.answerRow} {
		for i := 0; i < len(lines) && err == nil; i++ {
			if !lines[i].Done() {
				if err = lines[i].absorb(step(ctx, &lines[i])); err == nil {
					a.onUpdate(story.Update{Rows: rowsOf(lines[i : i+1])})
				}
			}
		}
	}
	if err != nil && !errors.Is(err, ctx.Err()) {
		return story.Answer{}, err
	}
	return tableAnswer(rowsOf(lines)), nil
}

// absorb makes a fault of one story, such as its removal, the row's own, so that the rest are still asked.
func (l *line) absorb(err error) error {
	if !story.Is(err, story.CodeInvalid) && !story.Is(err, story.CodeUnknown) {
		return err
	}
	l.Error = story.Explain(err).Message
	return nil
}

// lines returns a line for each story in scope, answered already if an earlier run got so far.
func (a *asking) lines(ctx context.Context, intent understand.Intent) ([]line, error) {
	if intent.Scope.MatchesNothing() {
		return nil, nil
	}
	stories, err := a.List(ctx, intent.Scope)
	if err != nil {
		return nil, err
	}
	lines := make([]line, len(stories))
	for i, s := range stories {
		l, began := line{Row: story.Row{StoryID: s.ID, Title: s.Title}}, time.Now()
		if l.intent, err = understand.OfOne(ctx, a.library, intent, a.without, s); err != nil {
			return nil, err
		}
		l.timings.Understand = story.Milliseconds(time.Since(began))
		digest, err := a.library.Digest(ctx, s.ID)
		if err != nil {
			return nil, err
		}
		// A row is written long after its passages were found, and the story may be edited, or fully indexed, by then.
		l.key = a.key(l.intent, digest, s.Unindexed > 0, a.chosen().Evidence, answer.Preamble())
		reply, found, err := a.kept(ctx, s.ID, l.key)
		if err != nil {
			return nil, err
		}
		if found {
			reply.Trace = nil
			if reply, err = a.stamped(ctx, reply, l.intent); err != nil {
				return nil, err
			}
			l.Answer, l.Passage = &reply, best(slices.Concat(reply.Citations, reply.Nearest))
		}
		lines[i] = l
	}
	return lines, nil
}

func (a *asking) findPassage(ctx context.Context, l *line) (err error) {
	ctx, recording := a.tracer.Record(ctx, "find row")
	l.task, err = a.taskInTurn(ctx, l.intent)
	spent := recording.Timings()
	spent.Understand = l.timings.Understand
	l.Passage, l.timings = best(l.task.Evidence), spent
	recording.End(story.Answer{}, err)
	return err
}

func (a *asking) answerRow(ctx context.Context, l *line) error {
	// A row's text is shown only once it has been checked.
	row := a.newAsking(func(update story.Update) {
		if update.Progress != nil {
			a.onUpdate(update)
		}
	})
	row.plan = a.plan
	reply, err := a.traced(ctx, func(ctx context.Context) (story.Answer, error) {
		if l.intent.Writes() {
			return row.writeAndKeep(ctx, l.task, l.StoryID, l.key)
		}
		return row.write(ctx, l.task)
	})
	if err != nil {
		return err
	}
	l.timings.Generate, l.timings.FirstToken, l.timings.Total = reply.Timings.Generate, reply.Timings.FirstToken, reply.Timings.Total
	reply.Timings = l.timings
	reply.Trace = nil // A prompt for each story would outweigh the table.
	reply, err = a.stamped(ctx, reply, l.intent)
	l.Answer = &reply
	return err
}

func best(passages []story.Passage) *story.Passage {
	if len(passages) == 0 {
		return nil
	}
	return new(slices.MaxFunc(passages, func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) }))
}

func rowsOf(lines []line) []story.Row {
	rows := make([]story.Row, len(lines))
	for i, l := range lines {
		rows[i] = l.Row
	}
	return rows
}

func tableAnswer(rows []story.Row) story.Answer {
	table := story.Answer{Kind: story.KindPassages, Rows: rows}
	asked, found := 0, 0
	for _, row := range rows {
		if row.Done() {
			asked++
		}
		if row.Answer == nil {
			continue
		}
		table.Model = cmp.Or(row.Answer.Model, table.Model)
		if row.Answer.Kind != story.KindNotFound {
			found++
		}
	}
	table.Text = fmt.Sprintf("I found an answer in %d of %s.", found, english.Plural(asked, "story", "stories"))
	if asked < len(rows) {
		table.Text = fmt.Sprintf("Stopped after %d of %s.", asked, english.Plural(len(rows), "story", "stories"))
	}
	return table
}
