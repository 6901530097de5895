package ask

import (
	"context"
	"slices"
	"time"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// row is one story's part in a table, with the work behind it.
type row struct {
	story.Row
	question question
	task     answer.Task
	gathered bool // so that a table that was paused does not search again
	mark     shelfMark
	// timings are those of reading the question and finding its passages.
	timings story.Timings
}

// rows returns one for each story in scope.
func (a *Asker) rows(ctx context.Context, q question) ([]*row, error) {
	if q.Scope.MatchesNothing() {
		return nil, nil
	}
	stories, err := lookup.List(ctx, q.library, q.Scope)
	rows := make([]*row, len(stories))
	for i := 0; i < len(rows) && err == nil; i++ {
		rows[i], err = a.newRow(ctx, q, stories[i])
	}
	if err != nil {
		return nil, err
	}
	return rows, nil
}

// newRow puts the question to one story. The row has its answer already if an earlier run got so far.
func (a *Asker) newRow(ctx context.Context, q question, s story.Story) (r *row, err error) {
	began := time.Now()
	if q.Intent, err = understand.OfOne(ctx, q.library, q.Intent, q.asked.Without, s); err != nil {
		return nil, err
	}
	r = &row{Row: story.Row{StoryID: s.ID, Title: s.Title}, question: q}
	r.timings.Understand = story.Milliseconds(time.Since(began))

	digest, err := q.library.Digest(ctx, s.ID)
	if err != nil {
		return nil, err
	}
	// A row is written long after its passages were found, and the story may be edited, or fully indexed, by then.
	r.mark = q.markOf(s.ID, q.Intent, digest, s.Unindexed > 0, q.depth(), q.asked.Quote, a.Models.Encoders(q.chosen).HasReader(), q.checker != nil, answer.Preamble())
	reply, found, err := a.kept(ctx, r.mark)
	if !found || err != nil {
		return r, err
	}
	r.Passage = best(slices.Concat(reply.Citations, reply.Nearest))
	return r, a.finishRow(ctx, r, reply)
}

func (a *Asker) gatherRow(ctx context.Context, r *row) (err error) {
	if r.gathered {
		return nil
	}
	ctx, recording := a.Tracer.Record(ctx, "find row")
	r.task, err = inTurnIf(ctx, a.Jobs, r.question.route().searches, r.question.gather)
	spent := recording.Timings()
	spent.Understand = r.timings.Understand
	r.Passage, r.timings, r.gathered = best(r.task.Evidence), spent, err == nil
	recording.End(story.Answer{}, err)
	return err
}

func (a *Asker) writeRow(ctx context.Context, r *row, onUpdate func(story.Update)) error {
	// A row's text is shown only once it has been checked.
	onlyProgress := func(update story.Update) {
		if update.Progress != nil {
			onUpdate(update)
		}
	}
	q := r.question
	reply, err := a.traced(ctx, q.chosen, func(ctx context.Context) (story.Answer, error) {
		if q.route().writes || q.asked.Quote {
			return a.writeAndKeep(ctx, q, r.task, r.mark, onlyProgress)
		}
		return a.write(ctx, q.chosen, r.task, onlyProgress)
	})
	if err != nil {
		return err
	}
	r.timings.Generate, r.timings.FirstToken, r.timings.Total = reply.Timings.Generate, reply.Timings.FirstToken, reply.Timings.Total
	reply.Timings = r.timings
	return a.finishRow(ctx, r, reply)
}

func (a *Asker) finishRow(ctx context.Context, r *row, reply story.Answer) error {
	reply.Trace = nil // A prompt for each story would outweigh the table.
	reply, err := a.withScope(ctx, r.question, reply)
	r.Answer = &reply
	return err
}

// absorb makes a fault of one story, such as its removal, the row's own, so that the rest are still asked.
func (r *row) absorb(err error) error {
	if !story.Is(err, story.CodeInvalid) && !story.Is(err, story.CodeUnknown) {
		return err
	}
	r.Error = story.Explain(err).Message
	return nil
}
