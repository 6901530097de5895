package ask

import (
	"context"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/story"
)

// Chapters lists a story's, with the numbers by which questions and answers know them.
func (a *Asker) Chapters(ctx context.Context, id string) ([]story.NumberedChapter, error) {
	contents, err := a.Library.Contents(ctx, id)
	numbers := numbering.Of(contents.Chapters, len(contents.Chapters))
	listed := make([]story.NumberedChapter, len(contents.Chapters))
	for i, chapter := range contents.Chapters {
		listed[i] = story.NumberedChapter{Heading: chapter.Heading(i + 1), Number: numbers.Number(i + 1)}
	}
	return listed, err
}
