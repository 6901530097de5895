package shelf

import (
	"context"
	"slices"

	"storyshelf/backend/genre"
	"storyshelf/backend/story"
	"storyshelf/backend/understand"
)

// Teaching describes the genre classifier, and any proposal to change it.
func (s *Shelf) Teaching(ctx context.Context) (story.Teaching, error) {
	ids, err := s.library.ClassifierVersions(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	current, latest, err := s.classifiers(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	teaching := story.Teaching{Current: current.Describe(), Taught: ids.Current != "", CanUndo: ids.CanUndo, Changes: []story.TagChange{}}
	if ids.Proposed != "" {
		teaching.Proposed = new(latest.Describe())
		teaching.Changes, err = s.tagger.Changes(ctx, latest, func(story.Progress) {})
	}
	return teaching, err
}

func (s *Shelf) classifiers(ctx context.Context) (current, latest *genre.Classifier, err error) {
	if current, err = s.tagger.Versions.Current(ctx); err == nil {
		latest, err = s.tagger.Versions.Latest(ctx)
	}
	return current, latest, err
}

// Teach adds a lesson to the proposal. No predicted tag changes until ApplyProposal,
// and nothing is stored until the lesson is over. It gives way to questions.
func (s *Shelf) Teach(ctx context.Context, lesson story.Lesson, progress func(story.Progress)) (story.Teaching, error) {
	return holding(ctx, s.teaching, func() (story.Teaching, error) {
		if err := s.teach(ctx, lesson, progress); err != nil {
			return story.Teaching{}, err
		}
		return s.Teaching(context.WithoutCancel(ctx))
	})
}

func (s *Shelf) teach(ctx context.Context, lesson story.Lesson, progress func(story.Progress)) error {
	tagged, members, err := s.taggedStories(ctx, lesson.Add)
	if err != nil {
		return err
	}
	base := new(genre.Classifier)
	if !lesson.FromScratch {
		if base, err = s.tagger.Versions.Latest(ctx); err != nil {
			return err
		}
	}
	trainer := s.trainer
	trainer.Threads = s.threads()
	taught, err := trainer.Train(ctx, base, lesson, tagged, progress)
	if err != nil {
		return err
	}
	// Any stories that the new encoder must read are read now, while that can be followed and stopped.
	if _, err := s.tagger.Changes(ctx, taught, progress); err != nil {
		return err
	}
	data, err := taught.Marshal()
	if err != nil {
		return err
	}
	if err := s.library.ProposeClassifier(ctx, taught.ID, data); err != nil {
		return err
	}
	for _, member := range members {
		if err := s.library.SetTags(context.WithoutCancel(ctx), member.ID, member.Genres); err != nil {
			return err
		}
	}
	return nil
}

// taggedStories returns a row for each tag that a person set, counting those that
// a new genre is about to, and that genre's stories as they will then be tagged.
func (s *Shelf) taggedStories(ctx context.Context, added *story.NewGenre) (rows []story.Row, members []story.Story, err error) {
	all, err := s.library.Stories(ctx)
	if err != nil {
		return nil, nil, err
	}
	var named story.Scope
	if added != nil {
		if named, err = understand.Scope(all, story.Scope{Stories: added.Stories}); err != nil {
			return nil, nil, err
		}
	}
	for _, candidate := range all {
		if candidate.GenreSource != story.TagPerson {
			candidate.Genres = nil
		}
		if slices.Contains(named.Stories, candidate.ID) {
			if name := story.GenreName(added.Name); !slices.Contains(candidate.Genres, name) {
				candidate.Genres = append(candidate.Genres, name)
			}
			members = append(members, candidate)
		}
		for _, name := range candidate.Genres {
			doc, err := s.library.Document(ctx, candidate.ID)
			if err != nil {
				return nil, nil, err
			}
			rows = append(rows, story.Row{Genre: name, Text: doc.Text})
		}
	}
	return rows, members, nil
}

// ApplyProposal puts the proposed classifier to use, and retags the library.
func (s *Shelf) ApplyProposal(ctx context.Context) error {
	if err := s.changeClassifier(ctx, s.library.ApplyClassifier); err != nil {
		return err
	}
	return s.Retag(ctx, func(story.Progress) {}) // quick, as the preview has read every story
}

// Retag has the classifier in use judge every story that it has not yet. Index does so too.
func (s *Shelf) Retag(ctx context.Context, progress func(story.Progress)) error {
	defer s.vectors.outdate()
	return s.tagger.Tag(ctx, progress)
}

// DiscardProposal forgets the proposed classifier.
func (s *Shelf) DiscardProposal(ctx context.Context) error {
	return s.changeClassifier(ctx, s.library.DiscardClassifier)
}

// UndoTeaching goes back to the classifier before the one in use. Retag follows it.
func (s *Shelf) UndoTeaching(ctx context.Context) error {
	return s.changeClassifier(ctx, s.library.UndoClassifier)
}

// ResetTeaching goes back to the built-in classifier, which can be undone too. Retag follows it.
func (s *Shelf) ResetTeaching(ctx context.Context) error {
	return s.changeClassifier(ctx, s.library.ResetClassifier)
}

// changeClassifier keeps the built-in encoder's readings, so that going back to it is quick.
func (s *Shelf) changeClassifier(ctx context.Context, change func(context.Context) error) error {
	if err := change(ctx); err != nil {
		return err
	}
	current, err := s.tagger.Versions.Current(ctx)
	if err != nil {
		return err
	}
	shipped, err := s.trainer.BuiltIn()
	if err != nil {
		return err
	}
	return s.library.KeepReadings(ctx, current.EncoderID, shipped.EncoderID)
}

// SaveClassifier writes the newest classifier in the form that ships with the app.
func (s *Shelf) SaveClassifier(ctx context.Context, path string) error {
	latest, err := s.tagger.Versions.Latest(ctx)
	if err != nil {
		return err
	}
	data, err := latest.MarshalAsBuiltIn()
	if err != nil {
		return err
	}
	return save(path, data)
}
