package shelf

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// asking is one question on its way to an answer.
type asking struct {
	*Shelf
	// library hides the shelf's own, so that no route can read past a spoiler limit.
	library  spoiler.View
	plan     func() chatPlan
	finder   retrieve.Retriever
	earlier  []story.Turn
	without  []string // the chips that were taken off
	afresh   bool
	onUpdate func(story.Update)
}

func (s *Shelf) newAsking(onUpdate func(story.Update)) *asking {
	return &asking{Shelf: s, plan: s.planCurrent, onUpdate: onUpdate}
}

// Understand tells how Ask would read a question that follows some earlier turns.
func (s *Shelf) Understand(ctx context.Context, q story.Question, earlier []story.Turn) (understand.Intent, error) {
	view, err := s.view(ctx, q, earlier)
	if err != nil {
		return understand.Intent{}, err
	}
	return understand.Read(ctx, view, q, view.Recall(earlier))
}

// Ask answers a question, and tells onUpdate how it was read, and of the passages, the
// model's progress and the text as they come. Cancelling ctx stops it; a question
// that is asked of each story then returns its table as far as it has come.
func (s *Shelf) Ask(ctx context.Context, q story.Question, onUpdate func(story.Update)) (story.Answer, error) {
	reply, err := s.traced(ctx, func(ctx context.Context) (story.Answer, error) { return s.ask(ctx, q, onUpdate) })
	if err == nil && (q.Save || q.Chat != "") {
		reply.Chat, reply.Turn, err = s.library.SaveTurn(context.WithoutCancel(ctx), q, reply)
	}
	return reply, err
}

func (s *Shelf) ask(ctx context.Context, q story.Question, onUpdate func(story.Update)) (story.Answer, error) {
	a, intent, err := s.begin(ctx, q, onUpdate)
	if err != nil {
		return story.Answer{}, err
	}
	onUpdate(story.Update{Gist: &story.Gist{Route: intent.Route, Chips: intent.Chips}})

	var reply story.Answer
	if q.Each && intent.Settled == nil {
		reply, err = a.table(ctx, intent)
	} else {
		reply, err = a.answer(ctx, intent)
	}
	if err != nil {
		return story.Answer{}, err
	}
	if reply, err = a.withIndexingNote(ctx, reply, intent); err != nil {
		return story.Answer{}, err
	}
	if intent.Text != q.Text {
		reply.Understood = intent.Text
	}
	return a.stamped(ctx, reply, intent)
}

// begin is the understand stage.
func (s *Shelf) begin(ctx context.Context, q story.Question, onUpdate func(story.Update)) (a *asking, intent understand.Intent, err error) {
	ctx, end := tracing.Stage(ctx, story.StageUnderstand)
	defer end()
	a = s.newAsking(onUpdate)
	a.without, a.afresh = q.Without, q.Afresh
	if a.earlier, err = s.turnsBefore(ctx, q); err != nil {
		return nil, intent, err
	}
	if a.library, err = s.view(ctx, q, a.earlier); err != nil {
		return nil, intent, err
	}
	a.earlier = a.library.Recall(a.earlier)
	if intent, err = understand.Read(ctx, a.library, q, a.earlier); err != nil {
		return nil, intent, err
	}
	if q.Model != "" {
		model, err := s.findModel(q.Model, story.ModelChat)
		if err != nil {
			return nil, intent, err
		}
		a.plan = s.planFor(model)
	}
	return a, intent, nil
}

// turnsBefore returns what a question follows, which for a repeat is what came before the first asking.
func (s *Shelf) turnsBefore(ctx context.Context, q story.Question) ([]story.Turn, error) {
	if q.Chat == "" {
		return nil, nil
	}
	chat, err := s.library.Chat(ctx, q.Chat)
	return chat.Before(q.Again), err
}

// withIndexingNote warns where a search that found nothing, or that stands for all there is, had only part of an index.
func (a *asking) withIndexingNote(ctx context.Context, reply story.Answer, intent understand.Intent) (story.Answer, error) {
	if !intent.Searches() || intent.Scope.MatchesNothing() || intent.Writes() && reply.Kind != story.KindNotFound {
		return reply, nil
	}
	searched, err := a.List(ctx, intent.Scope)
	reply.Notes = append(reply.Notes, answer.Unindexed(searched)...)
	return reply, err
}

func (a *asking) stamped(ctx context.Context, reply story.Answer, intent understand.Intent) (story.Answer, error) {
	reply.Route, reply.Chips, reply.Scope, reply.Limits = intent.Route, intent.Chips, intent.Scope, a.library.Held(intent.Scope)
	reply.Notice = a.StoreStatus().Notice
	if reply.Citations == nil {
		reply.Citations = []story.Passage{}
	}
	if intent.Settled != nil || !reply.DrawsOnText() {
		return reply, nil
	}
	// A table that was stopped is still returned.
	withheld, err := a.library.Notes(context.WithoutCancel(ctx), intent.Scope)
	reply.Notes = append(reply.Notes, withheld...)
	return reply, err
}

func (a *asking) answer(ctx context.Context, intent understand.Intent) (story.Answer, error) {
	if err := a.requireModel(intent); err != nil {
		return story.Answer{}, err
	}
	if intent.Searches() {
		// One turn, so that no background work comes between the passages and the answer.
		return inTurn(ctx, a.cpu, func() (story.Answer, error) {
			task, err := a.shownTask(ctx, intent)
			if err != nil {
				return story.Answer{}, err
			}
			return a.write(ctx, task)
		})
	}
	task, err := a.shownTask(ctx, intent)
	if err != nil {
		return story.Answer{}, err
	}
	if !task.NeedsModel() {
		return a.write(ctx, task)
	}
	storyID, key := task.Evidence[0].StoryID, a.key(task.Prompt, task.Evidence, intent.Scope.UntilChapter)
	if reply, found, err := a.kept(ctx, storyID, key); found || err != nil {
		return reply, err
	}
	return a.writeAndKeep(ctx, task, storyID, key)
}

// requireModel fails before any passage is shown for an answer that cannot be written.
func (a *asking) requireModel(intent understand.Intent) error {
	if !intent.Writes() {
		return nil
	}
	return requireInstalled(a.store, a.plan().model)
}

func (a *asking) shownTask(ctx context.Context, intent understand.Intent) (answer.Task, error) {
	task, err := a.task(ctx, intent)
	if err == nil && len(task.Evidence) > 0 {
		a.onUpdate(story.Update{Passages: task.Evidence})
	}
	return task, err
}
