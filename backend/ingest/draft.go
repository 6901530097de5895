package ingest

import (
	"context"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// The share of its three-word phrases that a text must have in common with
// another to be a draft of it. Under a new title the bar is higher, as two
// unrelated stories may share a long licence or footer.
const (
	revisedShare  = 0.3
	retitledShare = 0.8
)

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
		if earlier.Text == doc.Text || resemble(earlier, doc) {
			return earlier.ID, nil
		}
	}
	return "", nil
}

func resemble(a, b story.Document) bool {
	if len(a.Text) > len(b.Text) {
		a, b = b, a
	}
	share := phrases(a.Text).ShareIn(phrases(b.Text))
	return share >= retitledShare || share >= revisedShare && a.Title == b.Title
}

func phrases(text string) terms.Set {
	const length = 3
	words, set := terms.Words(text), terms.Set{}
	for end := length; end <= len(words); end++ {
		set[strings.Join(words[end-length:end], " ")] = true
	}
	return set
}
