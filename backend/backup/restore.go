package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"strings"

	"storyshelf/backend/genre"
	"storyshelf/backend/ingest"
	"storyshelf/backend/split"
	"storyshelf/backend/story"
)

// Library is one that an export is added to.
type Library interface {
	WithText(ctx context.Context, text string) (story.Document, error)
	Title(ctx context.Context, id string) (string, error)
	Save(ctx context.Context, doc story.Document, passages []story.Passage, sketch story.Sketch) (stored story.Story, saved bool, err error)
	MergeStory(ctx context.Context, s story.Story) (story.Story, error)
	MergeChat(ctx context.Context, chat story.Chat) error
	MergeClassifier(ctx context.Context, id string, data []byte) error
}

// Reader reads a story file that has been edited since its export.
type Reader interface {
	ReadOne(ctx context.Context, files fs.FS, name string) (story.Document, error)
}

// Restorer adds exports to a library. It overwrites nothing, so it may be stopped and run again.
type Restorer struct {
	Library Library
	Reader  Reader
}

// Restore yields what came of each story, and an error for anything else that could not be taken back.
func (r Restorer) Restore(ctx context.Context, path string) iter.Seq2[story.Addition, error] {
	return func(yield func(story.Addition, error) bool) {
		files, closer, err := open(path)
		if err != nil {
			yield(story.Addition{}, story.Errorf(story.CodeInvalid, "%s is missing or damaged, or you may not read it; check it, or export the library again.", filepath.Base(path)).Because(err))
			return
		}
		defer closer.Close()
		from := restoring{Restorer: r, path: path, files: files, ids: map[string]string{}}
		m, err := from.manifest()
		if err != nil {
			yield(story.Addition{}, err)
			return
		}
		for _, e := range m.Stories {
			if !yield(from.story(ctx, e)) {
				return
			}
		}
		renumber := from.renumberer()
		for _, name := range m.Chats {
			if err := from.chat(ctx, name, renumber); err != nil && !yield(story.Addition{}, err) {
				return
			}
		}
		if err := from.classifier(ctx, m.Classifier); err != nil {
			yield(story.Addition{}, err)
		}
	}
}

// restoring is one export on its way in.
type restoring struct {
	Restorer
	path  string
	files fs.FS
	// ids holds the library's id for each id in the export.
	ids map[string]string
}

func (r restoring) manifest() (m manifest, err error) {
	data, err := read(r.files, story.ManifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return m, story.Errorf(story.CodeInvalid, "%s is not an export from Storyshelf; unpack it, and add the stories in it.", filepath.Base(r.path))
	}
	// A newer format may not even decode, but its number still does.
	switch err = errors.Join(err, json.Unmarshal(data, &m)); {
	case m.Format > format:
		return m, story.Errorf(story.CodeInvalid, "%s was exported by a newer Storyshelf; update Storyshelf to add it.", filepath.Base(r.path))
	case err != nil || m.Format < 1:
		return m, r.damaged(story.ManifestName, err)
	}
	return m, nil
}

func (r restoring) damaged(name string, cause error) error {
	return story.Errorf(story.CodeInvalid, "In %s, “%s” is missing or damaged; export the library again.", filepath.Base(r.path), name).Because(cause)
}

func (r restoring) story(ctx context.Context, e entry) (story.Addition, error) {
	doc, err := r.document(ctx, e)
	if err != nil {
		return story.Addition{}, err
	}
	id, status, err := r.place(ctx, doc)
	if err != nil {
		return story.Addition{}, err
	}
	r.ids[e.ID], doc.ID = id, id
	stored, err := r.Library.MergeStory(ctx, doc.Story)
	return story.Addition{Path: r.path, Status: status, ID: id, Title: stored.Title, Words: stored.Words, DraftOf: stored.DraftOf}, err
}

func (r restoring) document(ctx context.Context, e entry) (story.Document, error) {
	text, err := read(r.files, e.File)
	if err != nil || !story.IsID(e.ID) {
		return story.Document{}, r.damaged(e.File, err)
	}
	doc := story.Document{Story: e.Story, Text: string(text), Chapters: e.Chapters}
	doc.FileTitle, doc.DraftOf = cmp.Or(e.FileTitle, e.Title), r.ids[e.DraftOf]
	if e.describes(text) {
		return doc, nil
	}
	edited, err := r.Reader.ReadOne(ctx, r.files, e.File)
	doc.Text, doc.Chapters, doc.Words, doc.Position = edited.Text, edited.Chapters, edited.Words, 0
	return doc, err
}

// place stores a story as its file first gave it, unless the library has its text already.
func (r restoring) place(ctx context.Context, doc story.Document) (id string, _ story.Status, _ error) {
	switch same, err := r.Library.WithText(ctx, doc.Text); {
	case err != nil:
		return "", "", err
	case same.ID == doc.ID:
		return same.ID, story.StatusUnchanged, nil
	case same.ID != "":
		return same.ID, story.StatusDuplicate, nil
	}
	switch _, err := r.Library.Title(ctx, doc.ID); {
	case err == nil: // One of the two has been edited, and only a person can say which to keep.
		doc.ID, doc.DraftOf, doc.Path, doc.RowID = "", doc.ID, "", ""
	case !story.Is(err, story.CodeUnknown):
		return "", "", err
	}
	if doc.Title = doc.FileTitle; doc.GenreSource != story.TagFile {
		doc.Genres = nil
	}
	stored, _, err := r.Library.Save(ctx, doc, split.Passages(doc), ingest.Sketch(doc))
	return stored.ID, story.StatusAdded, err
}

// renumberer gives the stories in a chat's JSON the ids that they have in the library.
// Ids are random, so a JSON string that equals one is that id.
func (r restoring) renumberer() *strings.Replacer {
	var pairs []string
	for old, now := range r.ids {
		pairs = append(pairs, `"`+old+`"`, `"`+now+`"`)
	}
	return strings.NewReplacer(pairs...)
}

func (r restoring) chat(ctx context.Context, name string, renumber *strings.Replacer) error {
	var chat story.Chat
	data, err := read(r.files, name)
	if err = errors.Join(err, json.Unmarshal([]byte(renumber.Replace(string(data))), &chat)); err != nil || !story.IsID(chat.ID) {
		return r.damaged(name, err)
	}
	return r.Library.MergeChat(ctx, chat)
}

func (r restoring) classifier(ctx context.Context, name string) error {
	if name == "" {
		return nil
	}
	data, err := read(r.files, name)
	if err != nil {
		return r.damaged(name, err)
	}
	taught, err := genre.Unmarshal(data)
	if err != nil {
		return r.damaged(name, err)
	}
	return r.Library.MergeClassifier(ctx, taught.ID, data)
}
