package ask

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
)

// table asks every story apart. It is a job, so other questions cut in between its rows.
func (a *Asker) table(ctx context.Context, q question, onUpdate func(story.Update)) (story.Answer, error) {
	rows, err := a.rows(ctx, q)
	if err != nil {
		return story.Answer{}, err
	}
	if len(rows) == 0 {
		return answer.NotFound(answer.Place(q.Intent, story.Document{}), nil), nil
	}
	if err := a.requireModel(rows[0].question); err != nil {
		return story.Answer{}, err
	}
	onUpdate(story.Update{Rows: shown(rows...)})
	err = a.Jobs.Run(ctx, jobs.Job{Kind: story.JobTable, Subject: q.asked.Text}, func(ctx context.Context, progress func(story.Progress)) error {
		return a.fill(ctx, rows, onUpdate, progress)
	})
	if err != nil && !errors.Is(err, cmp.Or(ctx.Err(), context.Canceled)) {
		return story.Answer{}, err
	}
	return tableAnswer(shown(rows...), q.asked.Quote), nil
}

// fill first finds every row's passage, which is quick, and then writes their answers.
// It writes one at a time: four at once would save only a seventh of the time, and each row would come later.
func (a *Asker) fill(ctx context.Context, rows []*row, onUpdate func(story.Update), progress func(story.Progress)) error {
	write := func(ctx context.Context, r *row) error { return a.writeRow(ctx, r, onUpdate) }
	gather := func(ctx context.Context, r *row) error {
		if err := a.gatherRow(ctx, r); err != nil || !r.question.asked.Quote {
			return err
		}
		return write(ctx, r) // a quotation has nothing to wait for
	}
	for _, step := range []func(context.Context, *row) error{gather, write} {
		for _, r := range rows {
			if r.Done() {
				continue
			}
			if err := ctx.Err(); err != nil { // a row that needs no model would not notice
				return err
			}
			progress(story.Progress{Step: story.StepAsk, Subject: r.Title, Done: countDone(rows), Total: int64(len(rows))})
			if err := r.absorb(step(ctx, r)); err != nil {
				return err
			}
			onUpdate(story.Update{Rows: shown(r)})
		}
	}
	return nil
}

func countDone(rows []*row) (done int64) {
	for _, r := range rows {
		if r.Done() {
			done++
		}
	}
	return done
}

func shown(rows ...*row) []story.Row {
	all := make([]story.Row, len(rows))
	for i, r := range rows {
		all[i] = r.Row
	}
	return all
}

func tableAnswer(rows []story.Row, quoted bool) story.Answer {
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
		if row.Answer.Kind != story.KindNotFound && row.Answer.Kind != story.KindHelp {
			found++
		}
	}
	what := "an answer"
	if quoted {
		what = "a likely passage"
	}
	table.Text = fmt.Sprintf("I found %s in %d of %s.", what, found, english.Plural(asked, "story", "stories"))
	if asked < len(rows) {
		table.Text = fmt.Sprintf("Stopped after %d of %s.", asked, english.Plural(len(rows), "story", "stories"))
	}
	return table
}
