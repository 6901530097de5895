package shelf

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/internal/config"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// baseMemory is what the window, the encoders and the worker need beside a chat
// model's weights and context, as measured with SmolLM2 1.7B.
const baseMemory = 800e6

// Models lists every model that can be downloaded, and those that the user added.
func (s *Shelf) Models() []story.Model { return s.describe(s.store.All()...) }

// Model describes one of the Models.
func (s *Shelf) Model(id string) (story.Model, error) {
	model, err := s.store.Find(id)
	if err != nil {
		return story.Model{}, err
	}
	return s.describe(model)[0], nil
}

func (s *Shelf) describe(listed ...models.Model) []story.Model {
	c, memory := s.chosen(), config.Memory()
	speeds := s.speeds.load()
	described := make([]story.Model, len(listed))
	for i, m := range listed {
		d := story.Model{
			ID: m.ID, Name: m.Name, Role: m.Role, Purpose: m.Purpose, Licence: m.Licence, Added: m.Added,
			Series: m.Series, Size: m.Size, Precision: models.Precision(m.Bits),
			Installed: s.store.Installed(m), DownloadBytes: m.DownloadBytes(),
			Current: slices.ContainsFunc(c.needed(), func(needed models.Model) bool { return needed.ID == m.ID }),
			Speed:   speeds[speedKey(m.ID, c.threads)].speed(),
		}
		d.DiskBytes, d.PartialBytes = s.store.Usage(m)
		if m.IsChat() {
			weights := m.WeightBytes()
			if d.Installed {
				weights = d.DiskBytes
			}
			d.MemoryBytes = baseMemory + weights + m.KVBytesPerToken*int64(c.ContextSize)
			d.Warning = memoryWarning(d, memory)
		}
		described[i] = d
	}
	return described
}

// memoryWarning leaves a fifth of the memory to the system and other programs.
func memoryWarning(m story.Model, memory int64) string {
	if memory == 0 || m.MemoryBytes <= memory/5*4 {
		return ""
	}
	return fmt.Sprintf("%s needs about %s of memory, and this machine has %s in all, so it may crawl or stop.",
		m.Name, humanize.Bytes(uint64(m.MemoryBytes)), humanize.Bytes(uint64(memory)))
}

// PullModel downloads or mends a model, going on from where it was stopped.
func (s *Shelf) PullModel(ctx context.Context, id string, progress func(story.Progress)) error {
	model, err := s.store.Find(id)
	if err != nil {
		return err
	}
	return s.store.Install(ctx, model, progress)
}

// AddModel installs a copy of the user's own model, or of those in a copied model
// folder. If the current chat model is not installed, one of these takes its place.
func (s *Shelf) AddModel(ctx context.Context, own story.OwnModel, progress func(story.Progress)) ([]story.Model, error) {
	added, err := s.store.Add(ctx, own, progress)
	if err != nil {
		return nil, err
	}
	usable := func(m story.Model) bool { return m.Role == story.ModelChat && m.Warning == "" }
	if at := slices.IndexFunc(s.describe(added...), usable); at >= 0 && !s.store.Installed(s.chosen().chat) {
		err = s.save(config.KeyModel, added[at].ID)
	}
	return s.describe(added...), err
}

// RemoveModel deletes a model that is not in use, or an unfinished download, and
// returns it as it was.
func (s *Shelf) RemoveModel(id string) (story.Model, error) {
	model, err := s.store.Find(id)
	if err != nil {
		return story.Model{}, err
	}
	was := s.describe(model)[0]
	if (was.Current || model.ID == s.chosen().Model) && (was.Installed || model.Added) {
		if model.Role == story.ModelChat || model.Role == story.ModelEmbedder {
			return was, story.Errorf(story.CodeBusy, "%s is in use; switch to another model first.", model.Name)
		}
		return was, story.Errorf(story.CodeBusy, "Storyshelf cannot work without %s.", model.Name)
	}
	// A mapped file keeps its room on the disk.
	s.chat.unloadIdle(func(path string) bool { return path == s.store.Path(model) })
	return was, s.store.Remove(model)
}

func (s *Shelf) findModel(id string, role story.ModelRole) (models.Model, error) {
	model, err := s.store.Find(id)
	switch {
	case err == nil && model.Role == role:
		return model, nil
	case role == story.ModelEmbedder:
		return model, story.Errorf(story.CodeUnknown, "%s is not an embedder; name one such as %s.", id, models.Embedder)
	case err == nil:
		return model, story.Errorf(story.CodeUnknown, "%s is not a chat model; name one such as %s.", id, models.DefaultChat)
	}
	return model, err
}
