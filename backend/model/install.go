package model

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/jobs"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// Setup installs or mends the encoders and a chat model, which becomes the
// current one. An empty id means the model already chosen. If only optional
// models fail, the rest is done before that is reported.
func (m *Manager) Setup(ctx context.Context, id string, progress func(story.Progress)) (err error) {
	c := m.Chosen()
	if id != "" {
		if c.Chat, err = m.find(id, story.ModelChat); err != nil {
			return err
		}
	}
	passedOver, err := m.install(ctx, c.Chat.Name, progress, c.InUse()...)
	if err != nil {
		return err
	}
	if m.options.Chat == "" && m.Chosen().Model != c.Model {
		return passedOver // another model was chosen during the download
	}
	return cmp.Or(m.save(config.KeyModel, c.Chat.ID), passedOver)
}

// Pull downloads or mends a model, going on from where it was stopped.
func (m *Manager) Pull(ctx context.Context, id string, progress func(story.Progress)) error {
	model, err := m.store.Find(id)
	if err != nil {
		return err
	}
	_, err = m.install(ctx, model.Name, progress, model)
	return err
}

// install does not let an optional model hold up those after it.
func (m *Manager) install(ctx context.Context, subject string, report func(story.Progress), wanted ...models.Model) (passedOver, err error) {
	job := jobs.Job{Kind: story.JobDownload, Subject: subject, Report: report}
	err = m.options.Jobs.Run(ctx, job, func(ctx context.Context, progress func(story.Progress)) error {
		for ; len(wanted) > 0; wanted = wanted[1:] {
			err := m.store.Install(ctx, wanted[0], progress)
			if err == nil {
				continue
			}
			if ctx.Err() != nil || !wanted[0].IsOptional() || len(wanted) == 1 {
				return err
			}
			passedOver = alsoFailed(passedOver, withLoss(wanted[0], err))
		}
		return nil
	})
	return passedOver, err
}

// withLoss adds, to an error about an optional model, what is lost without it.
func withLoss(model models.Model, err error) error {
	if err == nil || !model.IsOptional() || story.Is(err, story.CodeCanceled) {
		return err
	}
	reason := story.Explain(err)
	return story.Errorf(reason.Code, "%s %s", reason.Message, model.Without()).Because(err)
}

// alsoFailed tells of both failures. The first may be nil.
func alsoFailed(first, next error) error {
	if first == nil {
		return next
	}
	return story.Errorf(story.Explain(first).Code, "%v\n%v", first, next).Because(errors.Join(first, next))
}

// Add installs a copy of the user's own model, or of those in a copied model
// folder. If the current chat model is not installed, one of these takes its place.
func (m *Manager) Add(ctx context.Context, own story.OwnModel, report func(story.Progress)) ([]story.Model, error) {
	own.Path = config.ExpandHome(own.Path)
	var added []models.Model
	err := m.options.Jobs.Run(ctx, jobs.Job{Kind: story.JobAddModel, Report: report}, func(ctx context.Context, progress func(story.Progress)) (err error) {
		added, err = m.store.Add(ctx, own, progress)
		return err
	})
	if err != nil {
		return nil, err
	}
	usable := func(model story.Model) bool { return model.Role == story.ModelChat && model.Warning == "" }
	if at := slices.IndexFunc(m.describe(added...), usable); at >= 0 && !m.store.Installed(m.Chosen().Chat) {
		err = m.save(config.KeyModel, added[at].ID)
	}
	return m.describe(added...), err
}

// Remove deletes a model that is optional or not in use, or an unfinished download,
// and returns it as it was.
func (m *Manager) Remove(id string) (story.Model, error) {
	model, err := m.store.Find(id)
	if err != nil {
		return story.Model{}, err
	}
	was := m.describe(model)[0]
	if (was.Current || model.ID == m.Chosen().Model) && (was.Installed || model.Added) && !model.IsOptional() {
		if model.Role == story.ModelChat || model.Role == story.ModelEmbedder {
			return was, story.Errorf(story.CodeBusy, "%s is in use; switch to another model first.", model.Name)
		}
		return was, story.Errorf(story.CodeBusy, "Storyshelf cannot work without %s.", model.Name)
	}
	// A mapped file keeps its room on the disk.
	m.chat.unloadIdle(func(path string) bool { return path == m.store.Path(model) })
	return was, m.store.Remove(model)
}
