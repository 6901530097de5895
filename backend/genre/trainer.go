package genre

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/model/bert"
	"storyshelf/backend/story"
)

// Trainer makes new classifiers from old ones. It stores nothing.
type Trainer struct {
	Encoder Encoder
	// Checkpoint reads the untuned encoder's weights.
	Checkpoint func(ctx context.Context) (*bert.Model, error)
	// ReadRows reads a training file.
	ReadRows func(path string) ([]story.LabelledText, error)
	// BuiltIn returns the classifier that ships with the app, and Written those of
	// its examples whose text ships too.
	BuiltIn func() (*Classifier, error)
	Written func() ([]story.LabelledText, error)
	// Turn runs a second or so of work once the CPU is free, unless ctx ends first.
	Turn    func(ctx context.Context, work func()) error
	Threads int
}

// Train returns what base becomes after a lesson.
func (t Trainer) Train(ctx context.Context, base *Classifier, lesson story.Lesson, tagged Tagged, progress func(story.Progress)) (*Classifier, error) {
	c, err := t.plan(base, lesson, tagged.Rows)
	if err != nil {
		return nil, err
	}
	c.Members = maps.Clone(tagged.Members)
	maps.DeleteFunc(c.Members, func(name string, _ []string) bool { return !slices.Contains(c.Genres, name) })
	assignFolds(c.Examples)
	if lesson.Tune {
		err = t.tune(ctx, c, lesson.Seed, progress)
	} else {
		err = t.embedNew(ctx, c, progress)
	}
	if err != nil {
		return nil, err
	}
	if err := t.Turn(ctx, func() { c.fit(t.Threads) }); err != nil {
		return nil, err
	}
	// Rounded as it will be stored, so that a preview and the real tags agree.
	data, err := c.Marshal()
	if err != nil {
		return nil, err
	}
	return Unmarshal(data)
}

// plan settles the genres and the examples, and refuses a bad lesson before any work is done.
func (t Trainer) plan(base *Classifier, lesson story.Lesson, tagged []story.LabelledText) (*Classifier, error) {
	c := &Classifier{EncoderID: base.EncoderID, Adapter: base.Adapter}
	c.FromScratch, c.Genres, c.Examples = base.FromScratch, slices.Clone(base.Genres), slices.Clone(base.Examples)
	if lesson.FromScratch {
		if len(lesson.Files) == 0 {
			return nil, refuse("Training from scratch needs a file of examples.")
		}
		// Unmarshal gives this id to a classifier with no adapter.
		c = &Classifier{EncoderID: digest(nil), manifest: manifest{FromScratch: true}}
		tagged = nil
	}
	if len(lesson.Files) > 0 {
		if err := t.addFiles(c, lesson); err != nil {
			return nil, err
		}
	}
	if lesson.Remove != "" {
		if err := c.removeGenre(lesson.Remove); err != nil {
			return nil, err
		}
	}
	if lesson.Add != nil {
		if err := c.addGenre(*lesson.Add); err != nil {
			return nil, err
		}
	}
	c.setTagged(tagged)
	if err := t.recallBuiltIn(c); err != nil {
		return nil, err
	}
	if lesson.Tune {
		c.Summary = cmp.Or(c.Summary, "Tuned fully")
	}
	c.Summary = cmp.Or(c.Summary, "Learned from your tags")
	return c, nil
}

func (t Trainer) addFiles(c *Classifier, lesson story.Lesson) error {
	var rows []story.LabelledText
	for _, path := range lesson.Files {
		read, err := t.ReadRows(path)
		if err != nil {
			return err
		}
		rows = append(rows, read...)
	}
	return c.addRows(lesson.Files, rows, lesson.KeepGenres)
}

// embedNew gives vectors to the examples that have none, and leaves the encoder as it is.
func (t Trainer) embedNew(ctx context.Context, c *Classifier, progress func(story.Progress)) error {
	var waiting []*example
	for i := range c.Examples {
		if c.Examples[i].vector == nil {
			waiting = append(waiting, &c.Examples[i])
		}
	}
	for done, e := range waiting {
		progress(story.Progress{Step: story.StepStudy, Done: int64(done), Total: int64(len(waiting))})
		vectors, err := t.Encoder.Embed(ctx, c, e.Windows)
		if err != nil {
			return err
		}
		e.vector = setfit.Pool(vectors...)
		e.unseen = e.vector
	}
	return nil
}
