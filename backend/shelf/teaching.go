package shelf

import (
	"context"
	"maps"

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
	if err := s.teaching.Acquire(ctx, 1); err != nil {
		return story.Teaching{}, err
	}
	defer s.teaching.Release(1)
	if err := s.teach(ctx, lesson, progress); err != nil {
		return story.Teaching{}, err
	}
	return s.Teaching(context.WithoutCancel(ctx))
}

func (s *Shelf) teach(ctx context.Context, lesson story.Lesson, progress func(story.Progress)) error {
	current, base, err := s.classifiers(ctx)
	if lesson.FromScratch {
		current, base, err = nil, new(genre.Classifier), nil // a way out of a damaged one, too
	}
	if err != nil {
		return err
	}
	all, err := s.library.Stories(ctx)
	if err != nil {
		return err
	}
	members := genre.Members{}
	if base != current {
		maps.Copy(members, base.Members)
	}
	if lesson.Add != nil {
		named, err := understand.Scope(all, story.Scope{Stories: lesson.Add.Stories})
		if err != nil {
			return err
		}
		members[story.GenreName(lesson.Add.Name)] = named.Stories
	}
	tagged, err := s.taggedRows(ctx, all, members)
	if err != nil {
		return err
	}
	trainer := s.trainer
	trainer.Threads = s.threads()
	taught, err := trainer.Train(ctx, base, lesson, genre.Tagged{Rows: tagged, Members: members}, progress)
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
	return s.library.ProposeClassifier(ctx, taught.ID, data)
}

// taggedRows returns a row for each tag that a person set, or is about to.
func (s *Shelf) taggedRows(ctx context.Context, all []story.Story, members genre.Members) (rows []story.LabelledText, err error) {
	for _, candidate := range all {
		for _, name := range members.TagsOf(candidate) {
			doc, err := s.library.Document(ctx, candidate.ID)
			if err != nil {
				return nil, err
			}
			rows = append(rows, story.LabelledText{Genre: name, Text: doc.Text})
		}
	}
	return rows, nil
}

// ApplyProposal puts the proposed classifier to use, and retags the library.
func (s *Shelf) ApplyProposal(ctx context.Context) error {
	current, proposed, err := s.classifiers(ctx)
	if err != nil {
		return err
	}
	all, err := s.library.Stories(ctx)
	if err != nil {
		return err
	}
	for _, member := range all {
		if proposed != current && proposed.Members.Has(member.ID) {
			if err := s.library.SetTags(ctx, []string{member.ID}, proposed.Members.TagsOf(member)); err != nil {
				return err
			}
		}
	}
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
