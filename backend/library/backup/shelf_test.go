package backup_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/genre"
	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/library/backup"
	"storyshelf/backend/story"
	"storyshelf/models"
)

const (
	goat = "# The Keeper’s Goat\n\nby Ann Lee\n\n## Spring\n\nNaïma kept the lighthouse, and a goat.\n\n## Winter\n\nShe hid the key in a kettle.\n"
	rows = "id,title,genre,text\n7,../a/b: *CON*?,horror,The cellar breathed all night.\n"
)

// shelf is a real library, with what adds to it.
type shelf struct {
	*library.Library
	path string
	t    *testing.T
}

func newShelf(t *testing.T) shelf {
	t.Helper()
	path := filepath.Join(t.TempDir(), "library.db")
	l, err := library.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, l.Close()) })
	return shelf{l, path, t}
}

// usedShelf has one of everything that a person can make. It returns the goat's id.
func usedShelf(t *testing.T) (shelf, string) {
	t.Helper()
	s, ctx := newShelf(t), t.Context()
	id := s.add(write(t, "goat.md", goat))[0].ID
	s.add(write(t, "rows.csv", rows))
	require.NoError(t, s.SetAuthor(ctx, id, "A. Lee"))
	require.NoError(t, s.Rename(ctx, id, "Turnip"))
	require.NoError(t, s.SetTags(ctx, []string{id}, []string{"humour", "adventure"}))
	require.NoError(t, s.Label(ctx, []string{id}, []string{"Year 5"}, nil))
	require.NoError(t, s.SetRemark(ctx, id, "Ask for more.\nBy May."))
	require.NoError(t, s.CorrectCast(ctx, id, story.CastCorrection{Change: story.CastRename, Name: "Naïma", To: "the keeper"}))
	require.NoError(t, s.SavePosition(ctx, id, 8))
	s.ask("", "Who kept a goat?", id)
	s.ask(s.ask("", "Where is the key?", id), "And why?", id)
	s.teach("taught here")
	return s, id
}

func (s shelf) add(path string) (additions []story.Addition) {
	reader := extract.NewReader()
	importer := ingest.Importer{Reader: reader, Library: s, Queue: s, Jobs: jobs.New(s.t.TempDir()), Changed: func() {}, Restore: backup.Restorer{Library: s, Reader: reader}.Restore}
	report := ingest.Reporter{Addition: func(a story.Addition) { additions = append(additions, a) }, Progress: func(story.Progress) {}}
	require.NoError(s.t, importer.Add(s.t.Context(), []string{path}, report))
	return additions
}

func (s shelf) export(name string) string {
	path := filepath.Join(s.t.TempDir(), name)
	_, err := backup.Write(s.t.Context(), s, path, backup.Ledger(s.t.TempDir()))
	require.NoError(s.t, err)
	return path
}

func (s shelf) ask(chat, question, storyID string) string {
	scope := story.Scope{Stories: []string{storyID}}
	answer := story.Answer{Text: "In a kettle.", Scope: scope, Citations: []story.Passage{{StoryID: storyID, Text: "She hid the key in a kettle."}}}
	chat, _, err := s.SaveTurn(s.t.Context(), story.Question{Text: question, Chat: chat, Scope: scope}, answer)
	require.NoError(s.t, err)
	return chat
}

// teach applies the built-in classifier under another summary.
func (s shelf) teach(summary string) {
	c, err := genre.Unmarshal(models.GenreClassifier())
	require.NoError(s.t, err)
	c.Summary = summary
	data, err := c.Marshal()
	require.NoError(s.t, err)
	c, err = genre.Unmarshal(data)
	require.NoError(s.t, err)
	require.NoError(s.t, s.ProposeClassifier(s.t.Context(), c.ID, data))
	require.NoError(s.t, s.ApplyClassifier(s.t.Context()))
}

type contents struct {
	Stories  []story.Document
	Texts    []story.VersionText
	Chats    []story.Chat
	Versions story.Versions
}

func (s shelf) contents() (c contents) {
	ctx := s.t.Context()
	stories, err := s.Stories(ctx)
	require.NoError(s.t, err)
	for _, listed := range stories {
		doc, err := s.Document(ctx, listed.ID)
		require.NoError(s.t, err)
		c.Stories = append(c.Stories, doc)
		versions, err := s.History(ctx, doc.ID)
		require.NoError(s.t, err)
		for _, v := range versions {
			text, err := s.VersionText(ctx, doc.ID, v.Version)
			require.NoError(s.t, err)
			c.Texts = append(c.Texts, text)
		}
	}
	chats, err := s.Chats(ctx, "")
	require.NoError(s.t, err)
	for _, listed := range chats {
		chat, err := s.Chat(ctx, listed.ID)
		require.NoError(s.t, err)
		c.Chats = append(c.Chats, chat)
	}
	c.Versions, err = s.ClassifierVersions(ctx)
	require.NoError(s.t, err)
	return c
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(t.TempDir(), name)
	}
	require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	return name
}

func statuses(additions []story.Addition) (all []story.Status) {
	for _, a := range additions {
		all = append(all, a.Status)
	}
	return all
}
