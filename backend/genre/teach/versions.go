package teach

import (
	"context"

	"storyshelf/backend/story"
)

// ApplyProposal puts the proposed classifier to use as a new version, and retags the library.
// Given the seal of a preview, it refuses to do anything but what that one showed.
func (t Teacher) ApplyProposal(ctx context.Context, seal string) error {
	ids, err := t.Library.ClassifierVersions(ctx)
	if err != nil || ids.Proposed == "" {
		return err
	}
	proposed, err := t.Tagger.Versions.Latest(ctx)
	if err != nil {
		return err
	}
	if seal != "" {
		if preview, err := t.Tagger.Preview(ctx, proposed, func(story.Progress) {}); err != nil {
			return err
		} else if preview.Seal != seal {
			return story.Errorf(story.CodeBusy, "The proposal or your stories changed after the preview, so nothing was applied; look at it again.")
		}
	}
	all, err := t.Library.Stories(ctx)
	if err != nil {
		return err
	}
	defer t.Changed()
	var previewed []string
	for _, candidate := range all {
		if proposed.Members.Has(candidate.ID) {
			if err := t.Library.SetTags(ctx, []string{candidate.ID}, proposed.Members.TagsOf(candidate)); err != nil {
				return err
			}
		} else if candidate.GenreSource != story.TagPerson {
			previewed = append(previewed, candidate.ID)
		}
	}
	if err := t.changeClassifier(ctx, t.Library.ApplyClassifier); err != nil {
		return err
	}
	// Quick, as the preview has read them. They are named, or a paused queue would hold some back.
	return t.Tagger.Tag(ctx, func(story.Progress) {}, previewed...)
}

// DiscardProposal forgets the proposed classifier.
func (t Teacher) DiscardProposal(ctx context.Context) error {
	return t.changeClassifier(ctx, t.Library.DiscardClassifier)
}

// Lineage lists the classifier's versions, even if the one in use is damaged.
func (t Teacher) Lineage(ctx context.Context) (story.Lineage, error) {
	lineage, err := t.Library.ClassifierLineage(ctx)
	for i, version := range lineage.Versions {
		if lineage.Versions[i].Summary, err = t.Tagger.Versions.Summary(ctx, version); err != nil {
			break
		}
	}
	return lineage, err
}

// UseClassifier puts one of the classifier's versions to use, and keeps any proposal. Retag follows it.
func (t Teacher) UseClassifier(ctx context.Context, version int) error {
	return t.changeClassifier(ctx, func(ctx context.Context) error { return t.Library.UseClassifier(ctx, version) })
}

// UndoTeaching uses the version that the one in use was applied over, if there is one.
func (t Teacher) UndoTeaching(ctx context.Context) error {
	lineage, err := t.Library.ClassifierLineage(ctx)
	if err != nil || lineage.UndoTo == nil {
		return err
	}
	return t.UseClassifier(ctx, *lineage.UndoTo)
}

// RedoTeaching uses the version that was gone back from, if there is one.
func (t Teacher) RedoTeaching(ctx context.Context) error {
	lineage, err := t.Library.ClassifierLineage(ctx)
	if err != nil || lineage.RedoTo == nil {
		return err
	}
	return t.UseClassifier(ctx, *lineage.RedoTo)
}

// ResetTeaching goes back to the built-in classifier, which can be undone too. Retag follows it.
func (t Teacher) ResetTeaching(ctx context.Context) error {
	return t.changeClassifier(ctx, t.Library.ResetClassifier)
}

// changeClassifier keeps the built-in encoder's readings, so that going back to it is quick.
func (t Teacher) changeClassifier(ctx context.Context, change func(context.Context) error) error {
	if err := change(ctx); err != nil {
		return err
	}
	current, proposed, err := t.classifiers(ctx)
	if err != nil {
		return err
	}
	shipped, err := t.Trainer.BuiltIn()
	if err != nil {
		return err
	}
	return t.Library.KeepReadings(ctx, current.EncoderID, proposed.EncoderID, shipped.EncoderID)
}
