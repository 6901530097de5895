package shelf

import (
	"context"
	"io/fs"
	"os"
	"slices"
	"sync"

	"storyshelf/backend/genre"
	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/story"
	"storyshelf/models"
)

func (s *Shelf) wireGenres() {
	encoder := &genreEncoder{encoders: s.encoders, cpu: s.cpu}
	builtIn := sync.OnceValues(func() (*genre.Classifier, error) { return genre.Unmarshal(models.GenreClassifier()) })
	s.tagger = genre.Tagger{Library: s.library, Encoder: encoder, Versions: &genre.Versions{Archive: s.library, BuiltIn: builtIn}}
	s.trainer = genre.Trainer{
		Encoder: encoder, Checkpoint: encoder.checkpoint, ReadRows: ReadRows,
		BuiltIn: builtIn, Written: writtenExamples,
		Turn: func(ctx context.Context, work func()) error {
			return s.cpu.Do(ctx, func() error { work(); return nil })
		},
	}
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

// Classify tells the genres of files, and of the story files in folders, and
// stores nothing. A file that cannot be read is reported and the rest go on.
func (s *Shelf) Classify(ctx context.Context, paths []string, report func(story.Classified)) error {
	for doc, unread := range ingest.Documents(ctx, s.importer.Reader, paths) {
		if unread != nil && ctx.Err() != nil {
			return ctx.Err()
		}
		if unread != nil {
			none := story.Verdict{Genres: []story.Guess{}, Evidence: []story.Excerpt{}}
			report(story.Classified{Path: doc.Path, Verdict: none, Error: story.Explain(unread).Message})
			continue
		}
		result, err := s.classify(ctx, doc)
		if err != nil {
			return err
		}
		report(result)
	}
	return nil
}

// ClassifyText tells the genres of pasted text, and stores nothing.
func (s *Shelf) ClassifyText(ctx context.Context, text string) (story.Classified, error) {
	doc, err := extract.Pasted(text)
	if err != nil {
		return story.Classified{}, err
	}
	return s.classify(ctx, doc)
}

func (s *Shelf) classify(ctx context.Context, doc story.Document) (story.Classified, error) {
	c, err := s.tagger.Versions.Current(ctx)
	if err != nil {
		return story.Classified{}, err
	}
	verdict, err := c.Classify(ctx, s.tagger.Encoder, doc.Text)
	return story.Classified{Path: doc.Path, Title: doc.Title, Words: doc.Words, Verdict: verdict}, err
}

// Tag gives the stories with some ids or titles genres that no prediction will
// overwrite. With none, they go back to their predicted genres.
func (s *Shelf) Tag(ctx context.Context, names, genres []string) ([]story.Story, error) {
	known, err := s.knownGenres(ctx)
	if err != nil {
		return nil, err
	}
	var tags []string
	for _, given := range genres {
		tag := story.GenreName(given)
		if !slices.Contains(known, tag) {
			return nil, story.UnknownGenre(given, known)
		}
		if !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	defer s.vectors.outdate()
	return s.change(ctx, names, func(ids []string) error { return s.library.SetTags(ctx, ids, tags) })
}

// knownGenres lists those of the classifier in use, of any proposal and of the library's tags.
func (s *Shelf) knownGenres(ctx context.Context) ([]string, error) {
	current, proposed, err := s.classifiers(ctx)
	if err != nil {
		return nil, err
	}
	stories, err := s.library.Stories(ctx)
	known := slices.Concat(current.Genres, proposed.Genres)
	for _, tagged := range stories {
		known = append(known, tagged.Genres...)
	}
	slices.Sort(known)
	return slices.Compact(known), err
}

// TagsCSV returns the genres of the stories in a scope, as a CSV file.
func (s *Shelf) TagsCSV(ctx context.Context, scope story.Scope) ([]byte, error) {
	stories, err := s.List(ctx, scope)
	return genre.CSV(stories), err
}

// ExportTags writes TagsCSV to a path.
func (s *Shelf) ExportTags(ctx context.Context, scope story.Scope, path string) error {
	table, err := s.TagsCSV(ctx, scope)
	if err != nil {
		return err
	}
	return save(path, table)
}

func save(path string, data []byte) error {
	return story.Unwritable(path, os.WriteFile(path, data, 0o600))
}
