package desk

import (
	"context"
	"os"

	"storyshelf/backend/genre"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library/backup"
	"storyshelf/backend/library/export"
	"storyshelf/backend/story"
)

// Export writes the library, with its history, tags, chats and taught genres, in a form that can
// be added again: a zip file if path ends in .zip, and otherwise a new folder.
func (d Desk) Export(ctx context.Context, path string) (exported story.Exported, err error) {
	err = d.Jobs.Run(ctx, jobs.Job{Kind: story.JobExport}, func(ctx context.Context, _ func(story.Progress)) (err error) {
		exported, err = backup.Write(ctx, d.Library, path, d.Running)
		return err
	})
	return exported, err
}

// TagsCSV returns the tags, reading states, pitches and notes of the stories in a scope, as a CSV file.
func (d Desk) TagsCSV(ctx context.Context, scope story.Scope, pitches map[string]string) ([]byte, error) {
	stories, err := d.List(ctx, scope)
	return genre.CSV(stories,
		genre.Column{Name: "state", Of: func(s story.Story) string { return string(s.State) }},
		genre.Column{Name: "pitch", Of: func(s story.Story) string { return pitches[s.ID] }},
		genre.Column{Name: "note", Of: func(s story.Story) string { return s.Remark }},
	), err
}

// ExportTags writes TagsCSV to a path.
func (d Desk) ExportTags(ctx context.Context, scope story.Scope, pitches map[string]string, path string) error {
	table, err := d.TagsCSV(ctx, scope, pitches)
	if err != nil {
		return err
	}
	return save(path, table)
}

// ChatMarkdown returns a chat with its quotations, as Markdown. An answer that
// saw past a spoiler limit is left out, unless spoilers are allowed.
func (d Desk) ChatMarkdown(ctx context.Context, id string, allowSpoilers bool) (string, error) {
	chat, err := d.Library.Chat(ctx, id)
	if err != nil {
		return "", err
	}
	if !allowSpoilers {
		chat = chat.WithoutSpoilers("This answer is left out, because it goes past your spoiler limit.")
	}
	return export.Markdown(chat), nil
}

// ExportChat writes ChatMarkdown to a path.
func (d Desk) ExportChat(ctx context.Context, id, path string, allowSpoilers bool) error {
	markdown, err := d.ChatMarkdown(ctx, id, allowSpoilers)
	if err != nil {
		return err
	}
	return save(path, []byte(markdown))
}

// ExportTable writes the answers to a question that was asked of each story to a CSV file.
func (d Desk) ExportTable(path, question string, rows []story.Row) error {
	table, err := export.TableCSV(question, rows)
	if err != nil {
		return err
	}
	return save(path, table)
}

func save(path string, data []byte) error {
	return story.Unwritable(path, os.WriteFile(path, data, 0o600))
}
