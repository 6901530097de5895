package shelf

import (
	"context"
	"maps"

	"storyshelf/backend/genre"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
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
	lineage, err := s.ClassifierLineage(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	teaching := story.Teaching{
		Current: current.Describe(), Taught: ids.Current != "", CanUndo: ids.CanUndo, CanRedo: lineage.RedoTo != nil, Lineage: lineage,
		Preview: story.Preview{Changes: []story.TagChange{}, UnsureChanges: []story.TagChange{}},
	}
	if ids.Proposed != "" {
		teaching.Proposed = new(latest.Describe())
		teaching.Preview, err = s.tagger.Preview(ctx, latest, func(story.Progress) {})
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
	ids, err := s.library.ClassifierVersions(ctx)
	if err != nil {
		return err
	}
	base, err := s.tagger.Versions.Latest(ctx)
	if lesson.FromScratch {
		base, err = new(genre.Classifier), nil // a way out of a damaged one, too
	}
	if err != nil {
		return err
	}
	all, err := s.library.Stories(ctx)
	if err != nil {
		return err
	}
	members := genre.Members{}
	if ids.Proposed != "" {
		maps.Copy(members, base.Members)
	}
	if lesson.Add != nil {
		named, err := lookup.Scope(all, story.Scope{Stories: lesson.Add.Stories})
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
	if _, err := s.tagger.Preview(ctx, taught, progress); err != nil {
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

// Retag has the classifier in use judge every story that it has not yet. Index does so too.
func (s *Shelf) Retag(ctx context.Context, progress func(story.Progress)) error {
	defer s.vectors.outdate()
	return s.tagger.Tag(ctx, progress)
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
