package shelf

import (
	"context"

	"storyshelf/backend/answer"
	"storyshelf/backend/retrieve"
	"storyshelf/backend/story"
	"storyshelf/backend/understand"
)

// Warm loads the models ahead of the first question.
func (s *Shelf) Warm(ctx context.Context) error {
	if err := s.encoders.load(); err != nil {
		return err
	}
	model, client := s.chat.current()
	if err := requireInstalled(s.store, model); err != nil {
		return err
	}
	// It does not hold the CPU: an early question shows its passages meanwhile.
	return naming(model, client.Warm(ctx, answer.Preamble()))
}

// Ask answers a question, and tells onUpdate of the passages, the model's
// progress and the text as they come. Cancelling ctx stops it.
func (s *Shelf) Ask(ctx context.Context, q story.Question, onUpdate func(story.Update)) (story.Answer, error) {
	var timings story.Timings
	watch := story.StartStopwatch()
	q, err := understand.Question(ctx, s.library, q)
	if err != nil {
		return story.Answer{}, err
	}
	timings.Understand = watch.Lap()

	return holding(ctx, s.cpu, func() (story.Answer, error) {
		model, client := s.chat.current()
		if err := requireInstalled(s.store, model); err != nil {
			return story.Answer{}, err
		}
		ranking, err := s.retriever.Find(ctx, q, &timings)
		if err != nil {
			return story.Answer{}, err
		}
		evidence := ranking.Evidence()
		onUpdate(story.Update{Passages: evidence})

		watch.Lap()
		reply, err := answer.Write(ctx, client, q.Text, evidence, func(update story.Update) {
			if update.Text != "" && timings.FirstToken == 0 {
				timings.FirstToken = watch.Total()
			}
			onUpdate(update)
		})
		timings.Generate, timings.Total = watch.Lap(), watch.Total()
		reply.Scope, reply.Model, reply.Timings = q.Scope, model.ID, timings
		return reply, naming(model, err)
	})
}

// Search returns the passages that best match a query, best first.
func (s *Shelf) Search(ctx context.Context, q story.Question) ([]story.Passage, error) {
	ranking, err := s.rank(ctx, q)
	return ranking.Distinct(), err
}

// Evidence returns the passages that Ask would give the chat model.
func (s *Shelf) Evidence(ctx context.Context, q story.Question) ([]story.Passage, error) {
	ranking, err := s.rank(ctx, q)
	return ranking.Evidence(), err
}

func (s *Shelf) rank(ctx context.Context, q story.Question) (retrieve.Ranking, error) {
	q, err := understand.Question(ctx, s.library, q)
	if err != nil {
		return nil, err
	}
	return holding(ctx, s.cpu, func() (retrieve.Ranking, error) { return s.retriever.Find(ctx, q, new(story.Timings)) })
}
