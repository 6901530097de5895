package shelf

import (
	"context"
	"fmt"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/models"
)

// Check is the verdict on one part of an installation.
type Check struct {
	Name   string `json:"check"`
	Detail string `json:"detail"`
	Error  string `json:"error,omitempty"`
	// Optional is set for a part without which questions are still answered.
	Optional bool `json:"-"`
}

func newCheck(name, detail string, err error) Check {
	check := Check{Name: name, Detail: detail}
	if err != nil {
		check.Error = story.Explain(err).Message
	}
	return check
}

// CheckChat finds out whether the chat model makes sense on this machine.
func (s *Shelf) CheckChat(ctx context.Context) Check {
	return newCheck("known answer", s.Models.Chosen().Chat.Name, s.Models.CheckChat(ctx))
}

// Check examines the library, the vector store, the engine and every byte of the models.
func (s *Shelf) Check(ctx context.Context, report func(Check)) {
	verdict := func(name, detail string, err error) { report(newCheck(name, detail, err)) }
	verdict("library", s.paths.Library(), s.Library.Check(ctx))

	s.Vectors.CatchUp(ctx, func(story.Progress) {})
	status := s.Vectors.Status()
	report(Check{Name: "vector store", Detail: strings.TrimSuffix(status.Name+"; "+status.Warning, "; "), Error: status.Notice})

	engine, err := s.Models.Engine(ctx)
	verdict("llama.cpp", fmt.Sprintf("CPU only, %d threads, kernel %s, %s", engine.Threads, engine.Kernel, engine.Features), err)

	chosen := s.Models.Chosen()
	for _, model := range chosen.InUse() {
		check := newCheck(model.ID, s.Models.Path(model), s.Models.Verify(ctx, model))
		check.Optional = model.IsOptional()
		if model.ID == models.Checker && check.Error == "" && !s.Models.ChecksAnswers(chosen) {
			check.Detail += "; answers go unchecked, as it does not fit in memory beside " + chosen.Chat.Name
		}
		report(check)
	}
}
