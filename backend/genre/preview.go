package genre

import (
	"context"
	"fmt"
	"strings"

	"storyshelf/backend/story"
)

// Preview compares each story's tag as it is shown with the one that applying a classifier would leave.
func (t Tagger) Preview(ctx context.Context, proposed *Classifier, progress func(story.Progress)) (story.Preview, error) {
	preview := story.Preview{Changes: []story.TagChange{}, UnsureChanges: []story.TagChange{}}
	stories, err := t.Library.Stories(ctx)
	if err != nil {
		return preview, err
	}
	for done, s := range stories {
		progress(story.Progress{Step: story.StepPreview, Done: int64(done), Total: int64(len(stories))})
		change := story.TagChange{StoryID: s.ID, Title: s.Title, From: strings.Join(s.Genres, ", "), FromUnsure: s.GenreUnsure}
		switch tags := proposed.Members.TagsOf(s); {
		case len(tags) > 0:
			change.To = strings.Join(tags, ", ")
		case s.GenreSource == story.TagFile:
			continue
		default:
			prediction, _, err := t.predict(ctx, proposed, s.ID)
			if err != nil {
				return preview, err
			}
			change.To, change.ToUnsure = prediction.Genre, prediction.Unsure
		}
		if change.From != change.To {
			preview.Changes = append(preview.Changes, change)
		} else if change.FromUnsure != change.ToUnsure {
			preview.UnsureChanges = append(preview.UnsureChanges, change)
		}
	}
	preview.Seal = digest(fmt.Appendf(nil, "%s %#v", proposed.ID, preview))
	return preview, nil
}
