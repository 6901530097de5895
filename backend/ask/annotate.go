package ask

import (
	"cmp"
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// annotate adds to a finished answer how its question was read, and what it leaves out.
func (a *Asker) annotate(ctx context.Context, q question, reply story.Answer) (story.Answer, error) {
	// A search that found nothing, or that stands for all there is, may have had only part of an index.
	if r := q.route(); r.searches && !q.Scope.MatchesNothing() && (!r.writes && !reply.Quoted || reply.Kind == story.KindNotFound) {
		searched, err := lookup.List(context.WithoutCancel(ctx), q.library, q.Scope)
		if err != nil {
			return reply, err
		}
		reply.Notes = append(reply.Notes, answer.Unindexed(searched)...)
	}
	reply.Understood = understand.Shown(cmp.Or(reply.Understood, q.Text), q.asked.Text)
	reply.Other, reply.Notes = q.Other, append(reply.Notes, q.Notes...)
	return a.withScope(ctx, q, reply)
}

// withScope is the part of annotate that each row of a table gets too.
func (a *Asker) withScope(ctx context.Context, q question, reply story.Answer) (story.Answer, error) {
	read := q.Scope
	if reply.Like != "" && len(read.Stories) > 0 { // that story was read too, in scope or not
		read.Stories = append([]string{reply.Like}, read.Stories...)
	}
	reply.Route, reply.Chips, reply.Scope, reply.Limits = q.Route, q.Chips, q.Scope, q.library.Held(read)
	reply.Notice = a.Vectors.Status().Notice
	if reply.Citations == nil {
		reply.Citations = []story.Passage{}
	}
	if q.Settled != nil || !reply.DrawsOnText() {
		return reply, nil
	}
	reply.CanPassPlace = (!q.SoFar || q.Chapters != story.Chapters{}) && q.library.StopsAtPlace(read)
	// A table that was stopped is still returned.
	withheld, err := q.library.Notes(context.WithoutCancel(ctx), read)
	reply.Notes = append(reply.Notes, withheld...)
	return reply, err
}
