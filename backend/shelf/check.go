package shelf

import (
	"context"
	"fmt"
	"strings"

	"storyshelf/backend/story"
)

// Check is the verdict on one part of an installation.
type Check struct {
	Name   string `json:"check"`
	Detail string `json:"detail"`
	Error  string `json:"error,omitempty"`
}

// Check examines the library, the vector store, the engine and every byte of the models.
func (s *Shelf) Check(ctx context.Context, report func(Check)) {
	verdict := func(name, detail string, err error) {
		check := Check{Name: name, Detail: detail}
		if err != nil {
			check.Error = story.Explain(err).Message
		}
		report(check)
	}
	verdict("library", s.paths.Library(), s.library.Check(ctx))

	s.catchUp(ctx, func(story.Progress) {})
	status := s.StoreStatus()
	report(Check{Name: "vector store", Detail: strings.TrimSuffix(status.Name+"; "+status.Warning, "; "), Error: status.Notice})

	engine, err := s.Probe().Engine(ctx)
	verdict("llama.cpp", fmt.Sprintf("CPU only, %d threads, %s", engine.Threads, engine.Features), err)

	for _, model := range s.chosen().needed() {
		err := requireInstalled(s.store, model)
		if err == nil {
			err = s.store.Verify(ctx, model)
		}
		verdict(model.ID, s.store.Path(model), err)
	}
}
