// Package samples holds the stories that come with Storyshelf, and questions
// that check a model's answers about them.
package samples

import (
	"embed"
	"io/fs"
)

//go:embed stories questions.jsonl
var files embed.FS

// FS holds stories/*.md and questions.jsonl, laid out as an evaluation folder.
func FS() fs.FS { return files }
