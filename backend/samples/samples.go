// Package samples holds the stories that come with Storyshelf, and questions
// that check a model's answers about them.
package samples

import (
	"embed"
	"io/fs"
)

// Harder names the file of long and multi-step questions that the benchmark adds.
const Harder = "harder.jsonl"

//go:embed stories questions.jsonl harder.jsonl
var files embed.FS

// FS holds stories/*.md, questions.jsonl and Harder, laid out as an evaluation folder.
func FS() fs.FS { return files }
