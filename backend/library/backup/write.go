package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/genre"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/library/export"
	"storyshelf/backend/story"
)

// Source is a library to export.
type Source interface {
	genre.Archive
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	History(ctx context.Context, id string) ([]story.Version, error)
	VersionText(ctx context.Context, id string, version int) (story.VersionText, error)
	Chats(ctx context.Context, search string) ([]story.Chat, error)
	Chat(ctx context.Context, id string) (story.Chat, error)
}

// Write exports a library to a zip file if target ends in .zip, and otherwise to a new folder.
// Nothing is at target until all of it is. What cannot be read is left out and named in the
// error, so that the rest can be saved from a damaged library.
func Write(ctx context.Context, library Source, target string, running Ledger) (story.Exported, error) {
	w := writer{library: library, manifest: manifest{Format: format, Stories: []entry{}, Chats: []string{}}}
	err := create(target, running, func(put putFunc) error {
		w.put = put
		for _, step := range []func(context.Context) error{w.writeStories, w.writeChats, w.writeClassifier} {
			if err := cmp.Or(step(ctx), ctx.Err()); err != nil {
				return err
			}
		}
		return w.putJSON(story.ManifestName, w.manifest)
	})
	if err == nil && len(w.unread) > 0 {
		err = story.Errorf(story.CodeInternal, "%s has been written, but without what could not be read from the library: %s.", target, strings.Join(w.unread, ", "))
	}
	return story.Exported{Path: target, Stories: len(w.Stories), Chats: len(w.Chats)}, err
}

type writer struct {
	manifest
	library Source
	put     putFunc
	unread  []string
}

// skips reports whether reading something failed, and notes it unless it has just been removed.
func (w *writer) skips(what string, err error) bool {
	if err != nil && !story.Is(err, story.CodeUnknown) {
		w.unread = append(w.unread, what)
	}
	return err != nil
}

func (w *writer) writeStories(ctx context.Context) error {
	stories, err := w.library.Stories(ctx)
	if err != nil {
		return err
	}
	if err := w.put(story.ExportedTags, genre.CSV(stories)); err != nil {
		return err
	}
	slices.SortStableFunc(stories, func(a, b story.Story) int { return strings.Compare(a.AddedAt, b.AddedAt) })
	for _, listed := range stories {
		doc, err := w.library.Document(ctx, listed.ID)
		if w.skips("“"+listed.Title+"”", err) {
			continue
		}
		doc.Unindexed = 0
		text, file := []byte(doc.Text), path.Join(story.ExportedStories, fileName(doc.Title, doc.ID)+".txt")
		e := entry{
			Story: doc.Story, FileTitle: doc.FileTitle, FileAuthor: &doc.FileAuthor, FileGenres: doc.FileGenres, Untitled: doc.Untitled,
			Chapters: doc.Chapters, Corrections: doc.Corrections, OldChapters: doc.OldChapters, File: file, SHA256: digest(text),
			CastCorrections: doc.CastCorrections,
		}
		if e.History, err = w.writeHistory(ctx, doc.Story); err != nil {
			return err
		}
		if err := w.put(file, text); err != nil {
			return err
		}
		w.Stories = append(w.Stories, e)
	}
	return nil
}

func (w *writer) writeChats(ctx context.Context) error {
	chats, err := w.library.Chats(ctx, "")
	if w.skips("the chats", err) {
		return nil
	}
	for _, listed := range slices.Backward(chats) {
		chat, err := w.library.Chat(ctx, listed.ID)
		if w.skips("the chat “"+listed.Title+"”", err) {
			continue
		}
		name := path.Join(story.ExportedChats, fileName(chat.Title, chat.ID))
		w.Chats = append(w.Chats, name+".json")
		if err := errors.Join(w.putJSON(name+".json", chat), w.put(name+".md", []byte(export.Markdown(chat)))); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) writeClassifier(ctx context.Context) error {
	versions, err := w.library.ClassifierVersions(ctx)
	if w.skips("the taught genres", err) || versions.Current == "" {
		return nil
	}
	data, err := w.library.Classifier(ctx, versions.Current)
	if w.skips("the taught genres", err) {
		return nil
	}
	w.Classifier = "genres.safetensors"
	return w.put(w.Classifier, data)
}

func (w *writer) putJSON(name string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return w.put(name, append(data, '\n'))
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN'’-]+`)

// fileName is one that every file system takes. Fifty characters are at most 200 of a name's 255 bytes.
func fileName(title, id string) string {
	return terms.OneLine(fmt.Sprintf("%.50s (%s)", unsafeInName.ReplaceAllString(title, " "), id))
}
