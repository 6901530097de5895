// Package backup writes all that a person has made as plain files, and takes them back.
package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"unicode/utf8"

	"storyshelf/backend/story"
)

// format rises only with a change that an older Storyshelf would misread.
const format = 2

// manifest lists the files of an export. Stories and chats are in the order that they were made.
type manifest struct {
	Format  int      `json:"format"`
	Stories []entry  `json:"stories"`
	Chats   []string `json:"chats"`
	// Classifier is empty if the built-in one was in use.
	Classifier string `json:"classifier,omitempty"`
}

// entry is all that is known of a story, apart from its text.
type entry struct {
	story.Story
	FileTitle string `json:"file_title"`
	// FileAuthor is absent from format 1, where the author was always the file's.
	FileAuthor *string         `json:"file_author"`
	FileGenres []string        `json:"file_genres,omitempty"`
	Untitled   bool            `json:"untitled,omitempty"`
	Chapters   []story.Chapter `json:"chapters"`
	// Corrections are made in Chapters already.
	Corrections []story.Correction `json:"corrections,omitempty"`
	OldChapters bool               `json:"old_chapters,omitempty"`
	// CastCorrections go by names, and so hold for a file that was edited too.
	CastCorrections []story.CastCorrection `json:"cast_corrections,omitempty"`
	File            string                 `json:"file"`
	SHA256          string                 `json:"sha256"`
	// History names the file of its versions, if it has had more than one.
	History string `json:"history,omitempty"`
}

func digest(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

// describes reports whether a text is the one that was exported, so that the entry's offsets hold for it.
func (e entry) describes(text []byte) bool {
	return covers(e.Chapters, text) && digest(text) == e.SHA256
}

// covers reports whether some chapters follow each other through a text, and cut none of its characters.
func covers(chapters []story.Chapter, text []byte) bool {
	if len(chapters) == 0 || chapters[0].Start < 0 || !utf8.Valid(text) {
		return false
	}
	end := chapters[0].Start
	for _, chapter := range chapters {
		if chapter.Start != end || chapter.End < end || chapter.End > len(text) || !utf8.Valid(text[end:chapter.End]) {
			return false
		}
		end = chapter.End
	}
	return end > chapters[0].Start
}
