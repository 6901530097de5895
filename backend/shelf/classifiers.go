package shelf

import (
	"context"

	"storyshelf/backend/story"
)

// ApplyProposal puts the proposed classifier to use as a new version, and retags the library.
// Given the seal of a preview, it refuses to do anything but what that one showed.
func (s *Shelf) ApplyProposal(ctx context.Context, seal string) error {
	ids, err := s.library.ClassifierVersions(ctx)
	if err != nil || ids.Proposed == "" {
		return err
	}
	proposed, err := s.tagger.Versions.Latest(ctx)
	if err != nil {
		return err
	}
	if seal != "" {
		if preview, err := s.tagger.Preview(ctx, proposed, func(story.Progress) {}); err != nil {
			return err
		} else if preview.Seal != seal {
			return story.Errorf(story.CodeBusy, "The proposal or your stories changed after the preview, so nothing was applied; look at it again.")
		}
	}
	all, err := s.library.Stories(ctx)
	if err != nil {
		return err
	}
	defer s.vectors.outdate()
	var previewed []string
	for _, candidate := range all {
		if proposed.Members.Has(candidate.ID) {
			if err := s.library.SetTags(ctx, []string{candidate.ID}, proposed.Members.TagsOf(candidate)); err != nil {
				return err
			}
		} else if candidate.GenreSource != story.TagPerson {
			previewed = append(previewed, candidate.ID)
		}
	}
	if err := s.changeClassifier(ctx, s.library.ApplyClassifier); err != nil {
		return err
	}
	// Quick, as the preview has read them. They are named, or a paused queue would hold some back.
	return s.tagger.Tag(ctx, func(story.Progress) {}, previewed...)
}

// DiscardProposal forgets the proposed classifier.
func (s *Shelf) DiscardProposal(ctx context.Context) error {
	return s.changeClassifier(ctx, s.library.DiscardClassifier)
}

// ClassifierLineage lists the classifier's versions, even if the one in use is damaged.
func (s *Shelf) ClassifierLineage(ctx context.Context) (story.Lineage, error) {
	lineage, err := s.library.ClassifierLineage(ctx)
	for i, version := range lineage.Versions {
		if lineage.Versions[i].Summary, err = s.tagger.Versions.Summary(ctx, version); err != nil {
			break
		}
	}
	return lineage, err
}

// UseClassifier puts one of the classifier's versions to use, and keeps any proposal. Retag follows it.
func (s *Shelf) UseClassifier(ctx context.Context, version int) error {
	return s.changeClassifier(ctx, func(ctx context.Context) error { return s.library.UseClassifier(ctx, version) })
}

// UndoTeaching uses the version that the one in use was applied over, if there is one.
func (s *Shelf) UndoTeaching(ctx context.Context) error {
	lineage, err := s.library.ClassifierLineage(ctx)
	if err != nil || lineage.UndoTo == nil {
		return err
	}
	return s.UseClassifier(ctx, *lineage.UndoTo)
}

// RedoTeaching uses the version that was gone back from, if there is one.
func (s *Shelf) RedoTeaching(ctx context.Context) error {
	lineage, err := s.library.ClassifierLineage(ctx)
	if err != nil || lineage.RedoTo == nil {
		return err
	}
	return s.UseClassifier(ctx, *lineage.RedoTo)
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
	current, proposed, err := s.classifiers(ctx)
	if err != nil {
		return err
	}
	shipped, err := s.trainer.BuiltIn()
	if err != nil {
		return err
	}
	return s.library.KeepReadings(ctx, current.EncoderID, proposed.EncoderID, shipped.EncoderID)
}
