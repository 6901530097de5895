package hub

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"storyshelf/backend/internal/disk"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
	"storyshelf/models"
)

var (
	validID  = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,63}(:(int4|int8|f16))?$`)
	notForID = regexp.MustCompile(`[^a-z0-9._]+`)
	// partName is how llama.cpp finds a split model's other parts. It loads none by another name.
	partName = regexp.MustCompile(`-\d{5}-of-(\d{5})\.gguf$`)
)

// Add installs a copy of what is at own.Path, which needs no network: a GGUF
// file, a safetensors checkpoint, or every model in another Store's folder.
func (s *Store) Add(ctx context.Context, own story.OwnModel, progress func(story.Progress)) ([]models.Model, error) {
	info, err := os.Stat(own.Path)
	if err != nil {
		return nil, story.Errorf(story.CodeInvalid, "%s cannot be opened; check its name and folder.", own.Path).Because(err)
	}
	if own.Path, err = filepath.Abs(own.Path); err != nil {
		return nil, err
	}
	if copied, err := s.copyFrom(ctx, NewStore(Options{Dir: own.Path}), progress); len(copied) > 0 || err != nil {
		return copied, err
	}

	name := filepath.Base(own.Path)
	describe := describeCheckpoint
	switch {
	case !info.IsDir() && strings.EqualFold(filepath.Ext(name), ".safetensors"):
		own.Path = filepath.Dir(own.Path)
		name = filepath.Base(own.Path)
	case !info.IsDir():
		name, describe = strings.TrimSuffix(name, filepath.Ext(name)), s.describeGGUF
	}
	name = cmp.Or(own.Name, name)
	m, err := describe(ctx, own)
	if err != nil {
		return nil, err
	}
	m.Name, m.Added = name, true
	m.ID = strings.Trim(notForID.ReplaceAllString(strings.ToLower(name), "-"), "-._")
	if _, err := models.Find(m.ID); err == nil && own.Name == "" {
		m.ID = "my-" + m.ID // a checkpoint's folder often has the catalogue's name
	}
	if m.Role == story.ModelChat {
		m.ID += ":" + models.Precision(m.Bits)
	}
	if err := s.makeRoomFor(ctx, m.ID); err != nil {
		return nil, err
	}
	meter := newMeter(m, progress)
	if err := s.bringIn(ctx, m, meter, func(work workspace) error { return s.importModel(ctx, &m, own.Path, work, meter) }); err != nil {
		return nil, s.explain(m, err)
	}
	return []models.Model{m}, nil
}

// importModel copies or converts the user's files, and completes the model's description.
func (s *Store) importModel(ctx context.Context, m *models.Model, source string, work workspace, progress *meter) (err error) {
	made := filepath.Join(work.scratch(), "copy.gguf")
	if m.ReadyMade {
		err = disk.Copy(ctx, []disk.Transfer{{From: source, To: made}}, progress.of(story.StepCopy))
	} else {
		made, err = s.converters.convert(ctx, *m, source, work, progress)
	}
	if err == nil && m.IsChat() && !m.ReadyMade {
		var shape talk.ModelShape
		shape, err = s.converters.Inspect(ctx, made)
		m.KVBytesPerToken = shape.KVBytesPerToken
	}
	if err != nil {
		return err
	}
	if err := s.describe(*m); err != nil {
		return err
	}
	return s.publishMade(ctx, *m, made)
}

func (s *Store) describeGGUF(ctx context.Context, own story.OwnModel) (models.Model, error) {
	if part := partName.FindStringSubmatch(own.Path); part != nil && part[1] != "00001" {
		return models.Model{}, story.Errorf(story.CodeInvalid,
			"%s is one part of a split model; join the parts with llama.cpp's `llama-gguf-split --merge`, or download the model as one file.", own.Path)
	}
	shape, err := s.converters.Inspect(ctx, own.Path)
	if story.Is(err, story.CodeModelMissing) {
		err = story.Errorf(story.CodeInvalid, "%s is not a whole GGUF model that llama.cpp can load; check the file, or download it again.", own.Path).Because(err)
	}
	m := models.Model{Role: story.ModelChat, Purpose: "Writes the answers", ReadyMade: true, KVBytesPerToken: shape.KVBytesPerToken}
	// Q4_K_M comes to about 5 bits a weight, and Q8_0 to 8.5.
	switch {
	case shape.BitsPerWeight > 12:
		m.Bits = 16
	case shape.BitsPerWeight > 7:
		m.Bits = 8
	default:
		m.Bits = 4
	}
	return m, err
}
