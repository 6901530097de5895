package backup

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"strings"

	"storyshelf/backend/genre"
	"storyshelf/backend/story"
)

// Library is one that an export is added to.
type Library interface {
	WithText(ctx context.Context, text string) (story.Document, error)
	Document(ctx context.Context, id string) (story.Document, error)
	StoriesAt(ctx context.Context, path, rowID string) ([]story.Story, error)
	Save(ctx context.Context, doc story.Document, passages []story.Passage, sketch story.Sketch) (stored story.Story, saved bool, err error)
	MergeStory(ctx context.Context, s story.Story) (story.Story, error)
	MergePlaces(ctx context.Context, id string, from story.Document) error
	MergeCast(ctx context.Context, id string, other []story.CastCorrection) error
	MergeHistory(ctx context.Context, id string, earlier iter.Seq2[story.VersionText, story.Sketch], now story.Version) error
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
		from := restoring{Restorer: r, path: path, files: files, ids: map[string]string{}, taken: map[string]bool{}}
		m, err := from.manifest()
		if err != nil {
			yield(story.Addition{}, err)
			return
		}
		for _, e := range m.Stories {
			addition, err := from.story(ctx, e)
			if !yield(addition, err) {
				return
			}
			if err != nil {
				continue
			}
			if err := from.history(ctx, e, addition); err != nil && !yield(story.Addition{}, err) {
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
	// taken holds the values of ids.
	taken map[string]bool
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
