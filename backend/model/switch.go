package model

import (
	"context"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/story"
)

// Use makes an installed chat model or embedder the current one, once it has
// loaded. A new embedder leaves every passage to be embedded again.
func (m *Manager) Use(ctx context.Context, choice story.ModelChoice) error {
	model, err := m.store.Find(choice.ID)
	if err != nil {
		return err
	}
	if model.Role != story.ModelChat && model.Role != story.ModelEmbedder {
		return story.Errorf(story.CodeInvalid, "%s is neither a chat model nor an embedder, so there is nothing to switch.", model.ID)
	}
	if err := m.Require(model); err != nil {
		return err
	}
	if warning := m.describe(model)[0].Warning; warning != "" && !choice.Force {
		return story.Errorf(story.CodeTooLarge, "%s Choose a smaller one, or run `storyshelf models use %s --force`.", warning, model.ID)
	}
	next := m.Chosen()
	if model.IsChat() {
		next.Chat = model
		return m.useChat(ctx, next)
	}
	next.Embedding = model
	return m.useEmbedder(ctx, next)
}

// UseAs is Use, for a model that must have a role.
func (m *Manager) UseAs(ctx context.Context, id string, role story.ModelRole) error {
	if _, err := m.find(id, role); err != nil {
		return err
	}
	return m.Use(ctx, story.ModelChoice{ID: id})
}

// useChat lets an answer that is being written finish, and gives way to a later switch.
func (m *Manager) useChat(ctx context.Context, next Choices) error {
	ctx, done := m.chat.beginSwitch(ctx, next.Chat)
	defer done()
	defer m.options.Jobs.Want()()
	err := m.chat.with(ctx, m.plan(next), func(client *llm.Client) error {
		if err := client.Warm(ctx, m.options.Preamble); err != nil {
			return naming(next.Chat, err)
		}
		return m.save(config.KeyModel, next.Chat.ID)
	})
	old := m.Chosen()
	if err == nil || ctx.Err() != nil || old.Chat.ID == next.Chat.ID || m.warmChat(ctx, old) != nil {
		return err
	}
	reason := story.Explain(err)
	return story.Errorf(reason.Code, "%s did not load, so %s is back in use. %s", next.Chat.Name, old.Chat.Name, reason.Message).Because(err)
}

func (m *Manager) useEmbedder(ctx context.Context, next Choices) error {
	return m.options.Jobs.Do(ctx, func() error {
		// It must work before the old one's vectors are given up.
		if _, err := m.Encoders(next).EmbedQuery(ctx, "Does it work?"); err != nil {
			return err
		}
		if err := m.save(config.KeyEmbedder, next.Embedding.ID); err != nil {
			return err
		}
		return m.options.AdoptEmbedder(ctx, next.Embedding.ID)
	})
}

// Warm loads the models ahead of the first question.
func (m *Manager) Warm(ctx context.Context) error {
	if err := m.options.Jobs.Do(ctx, m.Encoders(m.Chosen()).load); err != nil {
		return err
	}
	c := m.Chosen()
	c.Chat = m.chat.coming(c.Chat)
	return m.warmChat(ctx, c)
}

// warmChat does not hold the CPU: an early question shows its passages meanwhile.
func (m *Manager) warmChat(ctx context.Context, c Choices) error {
	if err := m.Require(c.Chat); err != nil {
		return err
	}
	return m.WithChat(ctx, c, func(client *llm.Client) error { return client.Warm(ctx, m.options.Preamble) })
}
