package ingest

import (
	"context"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// sameStoryShare is the share of a story's three-word phrases that survives
// even a heavy revision. Unrelated stories have only stock phrases in common.
const sameStoryShare = 0.3

// earlierDraft returns the id of the story that doc is an edit of, or "".
// The path alone does not decide: unrelated text saved under an old name must
// not overwrite the story that came from there.
func (im Importer) earlierDraft(ctx context.Context, doc story.Document) (string, error) {
	if doc.Path == "" {
		return "", nil
	}
	known, err := im.Library.StoriesAt(ctx, doc.Path)
	if err != nil {
		return "", err
	}
	for _, candidate := range known {
		earlier, err := im.Library.Document(ctx, candidate.ID)
		if err != nil {
			return "", err
		}
		if earlier.Text == doc.Text || resemble(earlier.Text, doc.Text) {
			return earlier.ID, nil
		}
	}
	return "", nil
}

func resemble(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return phrases(a).ShareIn(phrases(b)) >= sameStoryShare
}

func phrases(text string) terms.Set {
	const length = 3
	words, set := terms.Words(text), terms.Set{}
	for end := length; end <= len(words); end++ {
		set[strings.Join(words[end-length:end], " ")] = true
	}
	return set
}
