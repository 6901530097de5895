package shelf

import (
	"context"
	"io/fs"
	"sync"

	"storyshelf/backend/genre"
	"storyshelf/backend/genre/teach"
	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func (s *Shelf) wireGenres() {
	encoder := s.Models.GenreEncoder()
	builtIn := sync.OnceValues(func() (*genre.Classifier, error) { return genre.Unmarshal(models.GenreClassifier()) })
	s.Teacher = teach.Teacher{
		Library: s.Library, Jobs: s.Jobs, Changed: s.Vectors.Outdate, Threads: func() int { return s.Models.Chosen().Cores },
		Tagger: genre.Tagger{Library: s.Library, Encoder: encoder, Versions: &genre.Versions{Archive: s.Library, BuiltIn: builtIn}},
		Trainer: genre.Trainer{
			Encoder: encoder, Checkpoint: encoder.Checkpoint, ReadRows: ReadRows, BuiltIn: builtIn, Written: writtenExamples,
			Turn: func(ctx context.Context, work func()) error {
				return s.Jobs.Do(ctx, func() error { work(); return nil })
			},
		},
	}
}

// Classify tells the genres of files, and of the story files in folders, and stores nothing.
func (s *Shelf) Classify(ctx context.Context, paths []string, report func(story.Classified)) error {
	return s.Teacher.Tagger.ClassifyAll(ctx, ingest.Documents(ctx, s.Importer.Reader, paths), report)
}

// ClassifyText tells the genres of pasted text, and stores nothing.
func (s *Shelf) ClassifyText(ctx context.Context, text string) (story.Classified, error) {
	doc, err := extract.Pasted(text)
	if err != nil {
		return story.Classified{}, err
	}
	return s.Teacher.Tagger.Classify(ctx, doc)
}

// ReadRows reads a CSV or JSONL file of labelled texts.
func ReadRows(path string) ([]story.LabelledText, error) { return extract.Rows(ingest.Disk{}, path) }

func writtenExamples() ([]story.LabelledText, error) {
	names, err := fs.Glob(models.GenreExamples(), models.GenreExamplesPattern)
	var all []story.LabelledText
	for _, name := range names {
		rows, err := extract.Rows(models.GenreExamples(), name)
		if err != nil {
			return nil, err
		}
		all = append(all, rows...)
	}
	return all, err
}
