// Package teach turns lessons into proposed classifiers, and moves between the classifier's versions.
package teach

import (
	"context"
	"maps"
	"os"
	"slices"

	"storyshelf/backend/genre"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
)

// Teacher holds the genre classifier of one library.
type Teacher struct {
	Library *library.Library
	Tagger  genre.Tagger
	Trainer genre.Trainer
	Jobs    *jobs.Runner
	Threads func() int
	// Changed hears that the genres of some stories have changed.
	Changed func()
}

// Teaching describes the genre classifier, and any proposal to change it.
func (t Teacher) Teaching(ctx context.Context) (story.Teaching, error) {
	ids, err := t.Library.ClassifierVersions(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	current, latest, err := t.classifiers(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	lineage, err := t.Lineage(ctx)
	if err != nil {
		return story.Teaching{}, err
	}
	teaching := story.Teaching{
		Current: current.Describe(), Taught: ids.Current != "", CanUndo: ids.CanUndo, CanRedo: lineage.RedoTo != nil, Lineage: lineage,
		Preview: story.Preview{Changes: []story.TagChange{}, UnsureChanges: []story.TagChange{}},
	}
	if ids.Proposed != "" {
		teaching.Proposed = new(latest.Describe())
		teaching.Preview, err = t.Tagger.Preview(ctx, latest, func(story.Progress) {})
	}
	return teaching, err
}

func (t Teacher) classifiers(ctx context.Context) (current, latest *genre.Classifier, err error) {
	if current, err = t.Tagger.Versions.Current(ctx); err == nil {
		latest, err = t.Tagger.Versions.Latest(ctx)
	}
	return current, latest, err
}

// Teach adds a lesson to the proposal. No predicted tag changes until ApplyProposal,
// and nothing is stored until the lesson is over. It gives way to questions.
func (t Teacher) Teach(ctx context.Context, lesson story.Lesson, report func(story.Progress)) (story.Teaching, error) {
	err := t.Jobs.Run(ctx, jobs.Job{Kind: story.JobTeach, Report: report}, func(ctx context.Context, progress func(story.Progress)) error {
		return t.teach(ctx, lesson, progress)
	})
	if err != nil {
		return story.Teaching{}, err
	}
	return t.Teaching(context.WithoutCancel(ctx))
}

func (t Teacher) teach(ctx context.Context, lesson story.Lesson, progress func(story.Progress)) error {
	ids, err := t.Library.ClassifierVersions(ctx)
	if err != nil {
		return err
	}
	base, err := t.Tagger.Versions.Latest(ctx)
	if lesson.FromScratch {
		base, err = new(genre.Classifier), nil // a way out of a damaged one, too
	}
	if err != nil {
		return err
	}
	all, err := t.Library.Stories(ctx)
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
	tagged, err := t.taggedRows(ctx, all, members)
	if err != nil {
		return err
	}
	trainer := t.Trainer
	trainer.Threads = t.Threads()
	taught, err := trainer.Train(ctx, base, lesson, genre.Tagged{Rows: tagged, Members: members}, progress)
	if err != nil {
		return err
	}
	// Any stories that the new encoder must read are read now, while that can be followed and stopped.
	if _, err := t.Tagger.Preview(ctx, taught, progress); err != nil {
		return err
	}
	data, err := taught.Marshal()
	if err != nil {
		return err
	}
	return t.Library.ProposeClassifier(ctx, taught.ID, data)
}

// taggedRows returns a row for each tag that a person set, or is about to.
func (t Teacher) taggedRows(ctx context.Context, all []story.Story, members genre.Members) (rows []story.LabelledText, err error) {
	for _, candidate := range all {
		for _, name := range members.TagsOf(candidate) {
			doc, err := t.Library.Document(ctx, candidate.ID)
			if err != nil {
				return nil, err
			}
			rows = append(rows, story.LabelledText{Genre: name, Text: doc.Text})
		}
	}
	return rows, nil
}

// Retag has the classifier in use judge every story that it has not yet. Index does so too.
func (t Teacher) Retag(ctx context.Context, progress func(story.Progress)) error {
	defer t.Changed()
	return t.Tagger.Tag(ctx, progress)
}

// SaveClassifier writes the newest classifier in the form that ships with the app.
func (t Teacher) SaveClassifier(ctx context.Context, path string) error {
	latest, err := t.Tagger.Versions.Latest(ctx)
	if err != nil {
		return err
	}
	data, err := latest.MarshalAsBuiltIn()
	if err != nil {
		return err
	}
	return story.Unwritable(path, os.WriteFile(path, data, 0o600))
}

// Genres lists those of the classifier in use, of any proposal and of the library's tags.
func (t Teacher) Genres(ctx context.Context) ([]string, error) {
	current, proposed, err := t.classifiers(ctx)
	if err != nil {
		return nil, err
	}
	stories, err := t.Library.Stories(ctx)
	known := slices.Concat(current.Genres, proposed.Genres)
	for _, tagged := range stories {
		known = append(known, tagged.Genres...)
	}
	slices.Sort(known)
	return slices.Compact(known), err
}
