package shelf

import (
	"context"

	"storyshelf/backend/ask/answer"
	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// UseModel makes an installed chat model or embedder the current one, once it has
// loaded. A new embedder leaves every passage for Index to embed again.
func (s *Shelf) UseModel(ctx context.Context, choice story.ModelChoice) error {
	model, err := s.store.Find(choice.ID)
	if err != nil {
		return err
	}
	if model.Role != story.ModelChat && model.Role != story.ModelEmbedder {
		return story.Errorf(story.CodeInvalid, "%s is neither a chat model nor an embedder, so there is nothing to switch.", model.ID)
	}
	if err := requireInstalled(s.store, model); err != nil {
		return err
	}
	if warning := s.describe(model)[0].Warning; warning != "" && !choice.Force {
		return story.Errorf(story.CodeTooLarge, "%s Choose a smaller one, or run `storyshelf models use %s --force`.", warning, model.ID)
	}
	if model.IsChat() {
		return s.useChat(ctx, model)
	}
	return s.useEmbedder(ctx, model)
}

// useChat lets an answer that is being written finish, and gives way to a later switch.
func (s *Shelf) useChat(ctx context.Context, model models.Model) error {
	ctx, done := s.chat.beginSwitch(ctx)
	defer done()
	defer s.cpu.Want()()
	err := s.chat.with(ctx, s.planFor(model), func(_ models.Model, client *llm.Client) error {
		if err := client.Warm(ctx, answer.Preamble()); err != nil {
			return naming(model, err)
		}
		return s.save(config.KeyModel, model.ID)
	})
	old := s.chosen().chat
	if err == nil || ctx.Err() != nil || old.ID == model.ID || s.warmChat(ctx) != nil {
		return err
	}
	reason := story.Explain(err)
	return story.Errorf(reason.Code, "%s did not load, so %s is back in use. %s", model.Name, old.Name, reason.Message).Because(err)
}

func (s *Shelf) useEmbedder(ctx context.Context, model models.Model) error {
	return s.cpu.Do(ctx, func() error {
		// It must work before the old one's vectors are given up.
		if _, err := s.encoders.embedding(model).EmbedQuery(ctx, "Does it work?"); err != nil {
			return err
		}
		if err := s.save(config.KeyEmbedder, model.ID); err != nil {
			return err
		}
		return s.library.AdoptEmbedder(ctx, model.ID)
	})
}

// Warm loads the models ahead of the first question.
func (s *Shelf) Warm(ctx context.Context) error {
	if err := s.cpu.Do(ctx, func() error { return s.encoders.load(s.chosen().embedder) }); err != nil {
		return err
	}
	return s.warmChat(ctx)
}

// warmChat does not hold the CPU: an early question shows its passages meanwhile.
func (s *Shelf) warmChat(ctx context.Context) error {
	return s.chat.with(ctx, s.planCurrent, func(model models.Model, client *llm.Client) error {
		if err := requireInstalled(s.store, model); err != nil {
			return err
		}
		return naming(model, client.Warm(ctx, answer.Preamble()))
	})
}
